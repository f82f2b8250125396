import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { Card } from '../../sdk/index.js';
import type { Place } from './piles.js';

export interface LaidCard {
  placeId: string;
  depth: number;
  card: Card;
}

export const cardsIn = (places: readonly Place[]): LaidCard[] =>
  places.flatMap(({ id, cards }) => cards.map((card, depth) => ({ placeId: id, depth, card })));

type Likeness = (before: LaidCard, after: LaidCard) => boolean;

const staysPut: Likeness = (before, after) =>
  before.placeId === after.placeId && before.depth === after.depth;

/** From the surest sign that two are the same card to the weakest. */
const LIKENESSES: readonly Likeness[] = [
  (before, after) => staysPut(before, after) && before.card === after.card,
  (before, after) => before.card === after.card && before.card !== UNSEEN,
  // It was turned over where it lies. A face-up stock's top card is not, but gives way to the next.
  (before, after) =>
    staysPut(before, after) && (before.card === UNSEEN || after.placeId.startsWith('column')),
  () => true,
];

/**
 * For each card of `after`, the one of `before` that it most plausibly is, so that it can be seen to move or turn.
 * Names cannot settle it, since twins share one and a face-down card has none.
 */
export function matchCards<Before extends LaidCard>(
  before: readonly Before[],
  after: readonly LaidCard[],
): (Before | undefined)[] {
  // Cards leave a pile from its top.
  const order = [...new Set(before.map(({ placeId }) => placeId))];
  const unmatched = before.toSorted(
    (a, b) => order.indexOf(a.placeId) - order.indexOf(b.placeId) || b.depth - a.depth,
  );
  const matches = after.map((): Before | undefined => undefined);
  for (const isLike of LIKENESSES) {
    after.forEach((laid, index) => {
      const found = matches[index] ? -1 : unmatched.findIndex((candidate) => isLike(candidate, laid));
      if (found >= 0) [matches[index]] = unmatched.splice(found, 1);
    });
  }
  return matches;
}
