import {
  CARD_HEIGHT,
  CARD_WIDTH,
  cardShapes,
  CELL_MARK,
  type IndexSize,
  pip,
  rankMark,
  type Shape,
} from '../../../src/core/art/index.js';
import type { Card, Variant } from '../../sdk/index.js';
import { svg } from '../../common/dom.js';
import type { Place } from '../state/piles.js';

function cardSized(shapes: readonly Shape[]): SVGElement {
  const attributes = { viewBox: `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`, 'aria-hidden': 'true' };
  return svg('svg', attributes, ...shapes.map((shape) => svg('path', shape)));
}

export const cardFace = (card: Card, indexSize?: IndexSize): SVGElement =>
  cardSized(cardShapes(card, indexSize));

const CROSS: Shape = { d: 'M36 56l28 28m0-28L36 84', stroke: 'currentColor', 'stroke-width': '4' };

/** What an empty place shows: a foundation's suit, a cell's mark, or what a column takes unless that is any card. */
export function placeMark({ kind, suit }: Place, variant: Variant | null): SVGElement {
  if (suit) return cardSized([pip(suit, 50, 70, 48)]);
  if (kind === 'cell') return cardSized([CELL_MARK]);
  const marks = { any: [], king: [rankMark('K', 39, 56)], none: [CROSS] };
  return cardSized(marks[variant?.emptyColumn ?? 'any']);
}
