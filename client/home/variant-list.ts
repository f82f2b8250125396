import { capitalise } from '../../src/core/messages/translate.js';
import type { Variant, VariantId } from '../sdk/index.js';
import { html, setAttribute } from '../common/dom.js';
import { byId } from './page.js';
import { linkTo, type Route } from './route.js';
import { type HomeKey, say } from './words.js';

const USUAL_COLUMNS = 8;
/** The open games are many, and so come in three groups. */
const GROUPS = ['castle', 'klondike', 'spider', 'pyramid', 'golf', 'freecell', 'wide'] as const;

function groupOf({ family, build, cells, columns }: Variant): (typeof GROUPS)[number] {
  if (family !== 'open') return family;
  if (cells > 0 && build !== 'any') return 'freecell';
  return columns > USUAL_COLUMNS ? 'wide' : 'castle';
}

/** What sets a variant apart, in a few words. */
function traits(variant: Variant): string {
  const { id, family, columns, cells, build, direction, emptyColumn, foundationStart } = variant;
  if (family !== 'open') return say(`about.${id}` as HomeKey);
  const found = [
    columns !== USUAL_COLUMNS && say('trait.columns', { count: columns }),
    cells > 0 && say('trait.cells', { count: cells }),
    foundationStart !== 'empty' && say(`trait.${foundationStart}`),
    build !== 'any' && say(`trait.${build}`),
    direction === 'both' && say('trait.both'),
    emptyColumn !== 'any' && say(`trait.${emptyColumn}`),
  ];
  return capitalise(found.filter(Boolean).join(', ') || say('trait.classic'));
}

export const hasPuzzles = (variants: readonly Variant[], variant: VariantId): boolean =>
  variants.some(({ id, family }) => id === variant && family === 'open');

export function setUpVariantList(): void {
  const dialog = byId<HTMLDialogElement>('variant-dialog');
  byId('variant-button').addEventListener('click', () => {
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[aria-current]')?.focus();
  });
  dialog.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')) dialog.close();
  });
}

export function drawVariants(variants: readonly Variant[], route: Route): void {
  const list = byId('variants');
  // Made once, so that the focus stays where it is.
  if (list.childElementCount === 0 && variants.length > 0) {
    for (const group of GROUPS) {
      const links = variants
        .filter((each) => groupOf(each) === group)
        .map((each) =>
          html(
            'a',
            { 'data-variant': each.id },
            html('strong', {}, each.name),
            html('span', {}, traits(each)),
          ),
        );
      list.append(html('section', {}, html('h3', {}, say(`family.${group}`)), ...links));
    }
  }
  for (const link of list.querySelectorAll('a')) {
    const { variant = route.variant } = link.dataset;
    const puzzle = hasPuzzles(variants, variant) ? route.puzzle : undefined;
    link.href = linkTo({ variant, daily: route.daily, puzzle });
    setAttribute(link, 'aria-current', variant === route.variant && !route.challenge && 'page');
  }
}
