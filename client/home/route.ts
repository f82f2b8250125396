import type { VariantId } from '../sdk/index.js';

/** What the page shows. It is all in the address, so every view can be linked to. */
export interface Route {
  variant: VariantId;
  /** A deal's number or id. */
  deal?: string;
  /** A date, or empty for today's board. */
  daily?: string;
  /** A puzzle's target. */
  puzzle?: string;
  /** A challenge's id. */
  challenge?: string;
}

export function currentRoute(): Route {
  const query = new URLSearchParams(location.search);
  return {
    variant: query.get('variant') || 'streets-and-alleys',
    deal: query.get('deal') || undefined,
    daily: query.get('daily') ?? undefined,
    puzzle: query.get('puzzle') || undefined,
    challenge: query.get('challenge') || undefined,
  };
}

export function modeOf({ deal, daily, puzzle, challenge }: Route): 'challenge' | 'daily' | 'puzzle' | 'play' {
  if (challenge) return 'challenge';
  if (daily !== undefined) return 'daily';
  return puzzle && !deal ? 'puzzle' : 'play';
}

export function linkTo({ variant, deal, daily, puzzle, challenge }: Route): string {
  const url = new URL(location.pathname, location.origin);
  if (challenge) return `${url.href}?${new URLSearchParams({ challenge })}`;
  url.searchParams.set('variant', variant);
  if (daily !== undefined) url.searchParams.set('daily', daily);
  else if (deal) url.searchParams.set('deal', deal);
  else if (puzzle) url.searchParams.set('puzzle', puzzle);
  return url.href.replace(/=$/, '');
}

/** The widget's attributes for a route. */
export function attributesFor({ variant, deal, daily, puzzle, challenge }: Route): Record<string, string> {
  if (challenge) return { challenge };
  if (daily !== undefined) return { variant, daily, 'share-url': '?variant={variant}&daily={date}' };
  if (deal) return { variant, deal, winnable: '' };
  return puzzle ? { variant, puzzle } : { variant, winnable: '' };
}

export interface Router {
  go(route: Route): void;
  /** Corrects the address, and adds nothing to the history. */
  replace(route: Route): void;
}

/** Calls `show` whenever the route changes. */
export function startRouter(show: () => void): Router {
  let shown = location.search;
  const update = (): void => {
    // A jump to a fragment is a history entry too, but the same route.
    if (location.search === shown) return;
    shown = location.search;
    show();
  };
  const visit = (href: string): void => {
    if (href !== location.href) history.pushState(null, '', href);
    update();
  };
  addEventListener('popstate', update);
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>('nav a') : null;
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(link.href);
  });
  return {
    go: (route) => visit(linkTo(route)),
    replace(route) {
      history.replaceState(null, '', linkTo(route));
      update();
    },
  };
}
