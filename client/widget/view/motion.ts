const FLIGHT_MS = 230;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** How much the page has scaled an element, for turning distances on screen into its own pixels. */
export function scaleOf(element: HTMLElement): number {
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  return Math.abs(scale - 1) > 0.03 && Number.isFinite(scale) ? scale : 1;
}

/** Runs `rearrange`, then flies each card from where it was seen to where it now lies. */
export function withFlights(cards: readonly HTMLElement[], rearrange: () => void): void {
  if (prefersStillness()) return rearrange();
  const before = cards.map((card) => ({
    card,
    seen: card.getBoundingClientRect(),
    pile: card.parentElement,
  }));
  const lifted = new Set(cards.filter((card) => card.style.translate || card.getAnimations().length > 0));
  rearrange();

  const moved = before.filter(({ card, seen }) => {
    const { x, y } = card.getBoundingClientRect();
    return Math.hypot(seen.x - x, seen.y - y) > 1;
  });
  for (const { card } of moved) for (const flight of card.getAnimations()) flight.cancel();
  for (const { card, seen, pile } of moved) {
    const { x, y } = card.getBoundingClientRect();
    const scale = scaleOf(card);
    // A column that only closes up stays under the cards that fly.
    const zIndex = card.parentElement !== pile || lifted.has(card) ? 2 : 'auto';
    card.animate(
      [
        { transform: `translate(${(seen.x - x) / scale}px, ${(seen.y - y) / scale}px)`, zIndex },
        { transform: 'none', zIndex },
      ],
      { duration: FLIGHT_MS, easing: 'cubic-bezier(.2, .7, .3, 1)' },
    );
  }
}

export function shake(cards: readonly HTMLElement[]): void {
  if (prefersStillness()) return;
  for (const card of cards) card.animate({ rotate: ['0deg', '-3deg', '3deg', '-2deg', '0deg'] }, 260);
}
