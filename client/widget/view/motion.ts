import { html } from '../../common/dom.js';

const FLIGHT_MS = 230;
const TURN_MS = 240;
/** Between cards that go home together, or are dealt together, and the most that the last of them waits. */
const STAGGER_MS = { each: 60, longest: 450 };
/** From the first card of a new game to its last. */
const DEAL_MS = 570;
export const CELEBRATION_MS = 4200;
const CONFETTI = 60;
const EASE_OUT = 'cubic-bezier(.2, .7, .3, 1)';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** How much the page has scaled an element, for turning distances on screen into its own pixels. */
export function scaleOf(element: HTMLElement): number {
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  return Math.abs(scale - 1) > 0.03 && Number.isFinite(scale) ? scale : 1;
}

const depthOf = (card: HTMLElement): number => Number(card.style.getPropertyValue('--depth'));

function centreOf(card: HTMLElement): { x: number; y: number } {
  const { x, y, width, height } = card.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

const isBack = (card: HTMLElement): boolean => card.classList.contains('back');

const flightsOf = (card: HTMLElement): Animation[] =>
  card.getAnimations().filter(({ id }) => id === 'flight');

/** The card narrows to its edge, where its back appears or goes, and widens again. */
function turn(card: HTMLElement, delay: number): void {
  const timing = { duration: TURN_MS, delay, fill: 'backwards' } as const;
  const opacity = isBack(card) ? [0, 0, 1, 1] : [1, 1, 0, 0];
  card.animate({ scale: ['1 1', '0 1.06', '1 1'] }, timing);
  card.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: '::after' });
}

/** Runs `rearrange`, then flies each card from where it was seen to where it now lies, and turns those that turned. */
export function withMotion(cards: readonly HTMLElement[], rearrange: () => void): void {
  if (prefersStillness()) return rearrange();
  const before = cards.map((card) => ({
    card,
    seen: centreOf(card),
    pile: card.parentElement,
    depth: depthOf(card),
    wasBack: isBack(card),
    wasInAir: Boolean(card.style.translate) || flightsOf(card).length > 0,
  }));
  rearrange();

  const hasLeft = ({ card, pile }: (typeof before)[number]): boolean => card.parentElement !== pile;
  const inTurn = before
    .filter((each) => hasLeft(each) && !each.wasInAir)
    .filter(({ card, pile }) => card.matches('.foundation *') || pile?.matches('.stock'))
    .map(({ card }) => card);
  inTurn.sort((a, b) =>
    a.matches('.foundation *') ? depthOf(a) - depthOf(b) : centreOf(a).x - centreOf(b).x,
  );
  const stagger = Math.min(STAGGER_MS.each, STAGGER_MS.longest / inTurn.length);
  const delayOf = (card: HTMLElement): number => Math.max(0, inTurn.indexOf(card)) * stagger;

  // One that is already flying to the right place flies on, as when the server's answer turns it over.
  const moved = before.filter(({ card, seen }) => {
    const { x, y } = centreOf(card);
    return card.isConnected && Math.hypot(seen.x - x, seen.y - y) > 1;
  });
  for (const { card } of moved) for (const flight of flightsOf(card)) flight.cancel();
  const scale = moved.length > 0 ? scaleOf(moved[0].card.parentElement as HTMLElement) : 1;
  const ends = moved.map(({ card }) => centreOf(card));
  moved.forEach((each, index) => {
    const { card, seen, depth, wasInAir } = each;
    // A column that only closes up stays under the cards that fly. Those that wait their turn keep their order.
    const zIndex = hasLeft(each) || wasInAir ? 2 + (inTurn.includes(card) ? depth : depthOf(card)) : 'auto';
    const from = `${(seen.x - ends[index].x) / scale}px ${(seen.y - ends[index].y) / scale}px`;
    card.animate(
      [
        { translate: from, zIndex },
        { translate: '0 0', zIndex },
      ],
      { id: 'flight', duration: FLIGHT_MS, delay: delayOf(card), fill: 'backwards', easing: EASE_OUT },
    );
  });
  for (const { card, wasBack } of before) if (wasBack !== isBack(card)) turn(card, delayOf(card));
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
  const inOrder = cards.filter((card) => !card.matches('.stock *')).sort((a, b) => depthOf(a) - depthOf(b));
  offsetsTo(table, inOrder, 0.5, 1).forEach(({ card, x, y }, index) => {
    const start = { transform: `translate(${x}px, ${y}px) rotate(12deg)`, opacity: 0 };
    const timing = { duration: FLIGHT_MS + 70, delay: (index / inOrder.length) * DEAL_MS, easing: EASE_OUT };
    card.animate([start, { opacity: 1, offset: 0.2 }, { transform: 'none' }], {
      ...timing,
      fill: 'backwards',
    });
  });
}

/** The cards leave their piles, circle the table and go back, under falling confetti. */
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
