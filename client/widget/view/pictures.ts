import { CARD_HEIGHT, CARD_WIDTH, cardShapes, pip, rankMark, type Shape } from '../../../src/art/index.js';
import type { Card, Variant } from '../../sdk/index.js';
import { svg } from '../../common/dom.js';
import type { Place } from '../state/piles.js';

const ICONS = {
  undo: 'M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'M15 14l5-5l-5-5M20 9H10a6 6 0 0 0 0 12h3',
  restart: 'M6 5v14M19 5v14l-9-7z',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0zM9.3 9.5a2.7 2.7 0 1 1 4.2 2.3q-1.5.8-1.5 2M12 17v.1',
  settings: 'M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0zM8 14a3 3 0 1 0 .01 0z',
  close: 'M6 6l12 12M18 6L6 18',
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: ICONS[name] }),
  );
}

function cardSized(shapes: readonly Shape[]): SVGElement {
  const attributes = { viewBox: `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, ...shapes.map((shape) => svg('path', shape)));
}

export const cardFace = (card: Card): SVGElement => cardSized(cardShapes(card, 'large'));

/** What an empty place shows: its suit, a K where only a King may go, or a ring for a free cell. */
export function placeMark({ kind, suit }: Place, variant: Variant | null): SVGElement {
  if (suit) return cardSized([pip(suit, 50, 70, 48)]);
  if (kind === 'cell') {
    return cardSized([
      { d: 'M50 54a16 16 0 1 0 .01 0z', fill: 'none', stroke: 'currentColor', 'stroke-width': '4' },
    ]);
  }
  return cardSized(variant?.emptyColumn === 'king' ? [rankMark('K', 39, 56)] : []);
}
