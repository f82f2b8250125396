import {
  CARD_HEIGHT,
  CARD_WIDTH,
  cardShapes,
  CELL_MARK,
  type IndexSize,
  isRed,
  pip,
  rankMark,
  type Shape,
} from '../../../src/core/art/index.js';
import type { Card, Variant } from '../../sdk/index.js';
import { html, svg } from '../../common/dom.js';
import { PACK, type Place } from '../state/piles.js';

function cardSized(shapes: readonly Shape[]): SVGElement {
  const attributes = { viewBox: `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, ...shapes.map((shape) => svg('path', shape)));
}

export const cardFace = (card: Card, indexSize?: IndexSize): SVGElement =>
  cardSized(cardShapes(card, indexSize));

/** The four cards of a rank. */
export function fan(rank: string): HTMLElement {
  const cards = Array.from('CDSH', (suit) => rank + suit);
  const faces = cards.map((card) =>
    html('span', { class: isRed(card) ? 'card red' : 'card' }, cardFace(card)),
  );
  return html('div', { class: 'fan' }, ...faces);
}

const stroked = (d: string, name = ''): Shape => ({
  d,
  class: name,
  fill: 'none',
  stroke: 'currentColor',
  'stroke-width': '5',
});

const CROSS = stroked('M36 56l28 28m0-28L36 84', 'none');
/** The styles show the one that a tap on the empty pack would do. */
const PACK_MARKS = [
  stroked('M50 92V50M33 66l17-17l17 17', 'draw'),
  stroked('M72 70a22 22 0 1 1-7-16M67 39v16H51', 'redeal'),
  CROSS,
];

/** What an empty place shows: a foundation's suit, a cell's mark, or what a column takes unless that is any card. */
export function placeMark({ id, kind, suit }: Place, variant: Variant | null): SVGElement {
  if (suit) return cardSized([pip(suit, 50, 70, 48)]);
  if (kind === 'cell') return cardSized([CELL_MARK]);
  if (id === PACK) return cardSized(PACK_MARKS);
  const marks = { any: [], king: [rankMark('K', 39, 56)], none: [CROSS] };
  return cardSized(kind === 'column' ? marks[variant?.emptyColumn ?? 'any'] : []);
}
