import { html } from '../../common/dom.js';

const FLIGHT_MS = 230;
/** Between cards that go home together. */
const HOMEWARD_STAGGER_MS = 60;
const DEAL_STAGGER_MS = 11;
const CELEBRATION_MS = 4200;
const CONFETTI = 60;
const EASE_OUT = 'cubic-bezier(.2, .7, .3, 1)';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** How much the page has scaled an element, for turning distances on screen into its own pixels. */
export function scaleOf(element: HTMLElement): number {
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  return Math.abs(scale - 1) > 0.03 && Number.isFinite(scale) ? scale : 1;
}

const depthOf = (card: HTMLElement): number => Number(card.style.getPropertyValue('--depth'));

/** Runs `rearrange`, then flies each card from where it was seen to where it now lies. */
export function withFlights(cards: readonly HTMLElement[], rearrange: () => void): void {
  if (prefersStillness()) return rearrange();
  const before = cards.map((card) => ({
    card,
    seen: card.getBoundingClientRect(),
    pile: card.parentElement,
    depth: depthOf(card),
  }));
  const lifted = new Set(cards.filter((card) => card.style.translate || card.getAnimations().length > 0));
  rearrange();

  const moved = before.filter(({ card, seen }) => {
    const { x, y } = card.getBoundingClientRect();
    return Math.hypot(seen.x - x, seen.y - y) > 1;
  });
  for (const { card } of moved) for (const flight of card.getAnimations()) flight.cancel();
  const homeward = moved
    .filter(
      ({ card, pile }) => card.parentElement !== pile && card.matches('.foundation *') && !lifted.has(card),
    )
    .map(({ card }) => card)
    .sort((a, b) => depthOf(a) - depthOf(b));
  for (const { card, seen, pile, depth } of moved) {
    const { x, y } = card.getBoundingClientRect();
    const scale = scaleOf(card);
    // A column that only closes up stays under the cards that fly. Those that wait their turn keep their order.
    const zIndex = card.parentElement !== pile || lifted.has(card) ? 2 + depth : 'auto';
    const delay = Math.max(0, homeward.indexOf(card)) * HOMEWARD_STAGGER_MS;
    card.animate(
      [
        { transform: `translate(${(seen.x - x) / scale}px, ${(seen.y - y) / scale}px)`, zIndex },
        { transform: 'none', zIndex },
      ],
      { duration: FLIGHT_MS, delay, fill: 'backwards', easing: EASE_OUT },
    );
  }
}

/** How far each card is from a point that lies the given shares of the way across and down the table. */
function offsetsTo(
  table: HTMLElement,
  cards: readonly HTMLElement[],
  across: number,
  down: number,
): { card: HTMLElement; x: number; y: number }[] {
  const area = table.getBoundingClientRect();
  const scale = scaleOf(table);
  return cards.map((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    return {
      card,
      x: (area.x + area.width * across - x - width / 2) / scale,
      y: (area.y + area.height * down - y - height / 2) / scale,
    };
  });
}

/** Deals the cards row by row from the foot of the table. */
export function dealOut(table: HTMLElement, cards: readonly HTMLElement[]): void {
  if (prefersStillness()) return;
  const inOrder = cards.toSorted((a, b) => depthOf(a) - depthOf(b));
  offsetsTo(table, inOrder, 0.5, 1).forEach(({ card, x, y }, index) => {
    const start = { transform: `translate(${x}px, ${y}px) rotate(12deg)`, opacity: 0 };
    const timing = { duration: FLIGHT_MS + 70, delay: index * DEAL_STAGGER_MS, easing: EASE_OUT };
    card.animate([start, { opacity: 1, offset: 0.2 }, { transform: 'none' }], {
      ...timing,
      fill: 'backwards',
    });
  });
}

/** The cards leave the foundations, circle the table and go back, under falling confetti. */
export function celebrate(table: HTMLElement, cards: readonly HTMLElement[], overlay: HTMLElement): void {
  if (prefersStillness()) return;
  const [radiusX, radiusY] = [table.offsetWidth * 0.38, table.offsetHeight * 0.34];
  offsetsTo(table, cards, 0.5, 0.52).forEach(({ card, x, y }, index) => {
    const circling = Array.from({ length: 13 }, (_, step) => {
      const turn = index / cards.length + step / 36;
      const [sine, cosine] = [Math.sin(2 * Math.PI * turn), Math.cos(2 * Math.PI * turn)];
      const transform = `translate(${x + radiusX * sine}px, ${y - radiusY * cosine}px) rotate(${turn}turn)`;
      return { transform, offset: 0.12 + (step / 12) * 0.76, boxShadow: '0 0 0 1px #0004' };
    });
    card.animate([{ transform: 'none' }, ...circling, { transform: 'none' }], {
      duration: CELEBRATION_MS,
      delay: index * 8,
    });
  });
  overlay.animate({ opacity: [0, 0, 0, 1] }, CELEBRATION_MS / 3);

  for (let count = 0; count < CONFETTI; count++) {
    const scrap = html('i', { class: 'confetti' });
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.background = `hsl(${count * 47} 90% 62%)`;
    const landing = `translate(${Math.random() * 120 - 60}px, ${overlay.offsetHeight + 40}px)`;
    const timing = { duration: 1800 + Math.random() * 1400, delay: Math.random() * 1400, easing: 'ease-in' };
    overlay.after(scrap);
    scrap.animate(
      { transform: ['none', `${landing} rotate3d(1, ${Math.random()}, .5, 3turn)`] },
      timing,
    ).onfinish = () => scrap.remove();
  }
}

export function shake(cards: readonly HTMLElement[]): void {
  if (prefersStillness()) return;
  for (const card of cards) card.animate({ rotate: ['0deg', '-3deg', '3deg', '-2deg', '0deg'] }, 260);
}
