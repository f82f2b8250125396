import type { Variant } from '../sdk/index.js';
import { html, setAttribute } from '../common/dom.js';
import { capitalise, plural } from '../common/format.js';
import { byId } from './page.js';
import { linkTo, type Route } from './route.js';

/** What sets a variant apart, in a few words. */
function traits({ cells, emptyColumn, foundationStart }: Variant): string {
  const found = [
    foundationStart === 'aces' && 'Aces home',
    foundationStart === 'playable' && 'cards go home as dealt',
    cells > 0 && plural(cells, 'free cell'),
    emptyColumn === 'king' && 'only Kings fill spaces',
  ];
  return capitalise(found.filter(Boolean).join(', ') || 'the classic game');
}

export function drawVariants(variants: readonly Variant[], route: Route): void {
  const list = byId('variants');
  // Made once, so that the focus stays on a link that was just followed.
  if (list.childElementCount === 0) {
    list.append(
      ...variants.map((each) => html('a', {}, html('strong', {}, each.name), html('span', {}, traits(each)))),
    );
  }
  list.querySelectorAll('a').forEach((link, index) => {
    const variant = variants[index]?.id ?? route.variant;
    link.href = linkTo({ variant, daily: route.daily });
    setAttribute(link, 'aria-current', variant === route.variant && 'page');
    if (variant === route.variant)
      list.scrollLeft = link.offsetLeft - (list.clientWidth - link.clientWidth) / 2;
  });
}
