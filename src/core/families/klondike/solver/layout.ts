import type { ClassicState } from '../../classic/state.js';
import { belowOf, CARDS, encodeCard, hostOf, kindOf, suitIndexOf } from './codes.js';

/** What a dealt card costs, and what is added if it lies over a lower card of its suit, or over one of its hosts. */
const COSTS = { dealt: 10, overLower: 4, overHost: 2 };

/**
 * What never changes in one search. A card is dealt if it starts face down or directly on a face-down card or the bare
 * table, and each dealt card and each card of the stock and waste has a bit of its own.
 */
export class Layout {
  /** By bit, a column at a time, buried card first. */
  readonly dealtCards: number[] = [];
  /** By bit, in the order of a pass through the stock. */
  readonly stockCards: number[];
  /** These are all by card. */
  readonly dealtBit = new Int32Array(CARDS);
  readonly stockBit = new Int32Array(CARDS);
  /** What the card adds to the number that tells how many dealt cards each column still has. */
  readonly placeValue = new Int32Array(CARDS);
  /** How much it stands in the way of a win while it lies where it was dealt. */
  readonly cost = new Int32Array(CARDS);
  /** The bits of the dealt cards that lie on the bare table. */
  readonly bottoms: number = 0;

  constructor(
    readonly start: ClassicState,
    readonly drawSize: 1 | 3,
  ) {
    this.stockCards = [...start.waste, ...start.stock].map(encodeCard);
    this.stockCards.forEach((card, index) => (this.stockBit[card] = 1 << index));
    let placeValue = 1;
    for (const [index, faceDown] of start.faceDown.entries()) {
      const cards = [...faceDown, ...start.columns[index].slice(0, 1)].map(encodeCard);
      if (cards.length > 0) this.bottoms |= 1 << this.dealtCards.length;
      for (const [depth, card] of cards.entries()) {
        this.dealtBit[card] = 1 << this.dealtCards.length;
        this.placeValue[card] = placeValue;
        this.cost[card] = costOver(card, cards.slice(0, depth));
        this.dealtCards.push(card);
      }
      placeValue *= cards.length + 1;
    }
  }
}

function costOver(card: number, under: readonly number[]): number {
  const isOverLower = under.some(
    (other) => suitIndexOf(other) === suitIndexOf(card) && belowOf(other) < belowOf(card),
  );
  const isOverHost = under.some((other) => kindOf(other) === hostOf(card));
  return COSTS.dealt + (isOverLower ? COSTS.overLower : 0) + (isOverHost ? COSTS.overHost : 0);
}
