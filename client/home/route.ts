import type { VariantId } from '../sdk/index.js';

/** What the page shows. It is all in the address, so every view can be linked to. */
export interface Route {
  variant: VariantId;
  /** A deal's number or id. */
  deal?: string;
  /** A date, or empty for today's board. */
  daily?: string;
}

export function currentRoute(): Route {
  const query = new URLSearchParams(location.search);
  return {
    variant: query.get('variant') || 'streets-and-alleys',
    deal: query.get('deal') || undefined,
    daily: query.get('daily') ?? undefined,
  };
}

export function linkTo({ variant, deal, daily }: Route): string {
  const url = new URL(location.pathname, location.origin);
  url.searchParams.set('variant', variant);
  if (daily !== undefined) url.searchParams.set('daily', daily);
  else if (deal) url.searchParams.set('deal', deal);
  return url.href.replace(/=$/, '');
}

/** The widget's attributes for a route. */
export function attributesFor({ variant, deal, daily }: Route): Record<string, string> {
  if (daily !== undefined) return { variant, daily };
  return deal ? { variant, deal, winnable: '' } : { variant, winnable: '' };
}

/** Calls `show` whenever the route changes, and returns the function that changes it. */
export function startRouter(show: () => void): (route: Route) => void {
  let shown = location.search;
  const update = (): void => {
    // A jump to #embed is a history entry too, but the same route.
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
  return (route) => visit(linkTo(route));
}
