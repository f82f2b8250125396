// What a set of rules is, and the three questions that every other part asks of one.
import { type Card, isRed, KING, rankOf, type Suit, suitOf } from '../../cards/cards.js';

export const BUILDS = ['any', 'alternate', 'suit'] as const;
export const DIRECTIONS = ['down', 'both'] as const;
export const EMPTY_COLUMN_RULES = ['any', 'king', 'none'] as const;
export const FOUNDATION_STARTS = ['empty', 'aces', 'playable'] as const;

/** What decides whether a move is legal. The API's Variant has all of it. */
export interface PlayRules {
  readonly cells: number;
  /** Which suits a card builds on: any, those of the other colour, or its own. */
  readonly build: (typeof BUILDS)[number];
  /** Whether a card builds only on the rank above it, or on the rank below it too. */
  readonly direction: (typeof DIRECTIONS)[number];
  readonly emptyColumn: (typeof EMPTY_COLUMN_RULES)[number];
  /** Whether a run moves as one move. */
  readonly runs: boolean;
  /** Whether a foundation's top card may return to a column. */
  readonly takeBack: boolean;
}

/** Everything that tells one variant from another: its play, and its deal. */
export interface Rules extends PlayRules {
  /** How many cards each column is dealt. The cards left over go to the first cells. */
  readonly columnHeights: readonly number[];
  /** `playable` starts with the Aces and adds every card that fits as it is dealt. */
  readonly foundationStart: (typeof FOUNDATION_STARTS)[number];
  /** Whether the shuffle is dealt from its last card. */
  readonly dealtInReverse: boolean;
  /** Whether the deal ends by moving each King to the buried end of its column. */
  readonly kingsSunk: boolean;
}

/** Whether `card` may be put on `base` in a column. */
export function buildsOn({ build, direction }: PlayRules, card: Card, base: Card): boolean {
  const step = rankOf(base) - rankOf(card);
  if (step !== 1 && !(step === -1 && direction === 'both')) return false;
  if (build === 'any') return true;
  return build === 'suit' ? suitOf(card) === suitOf(base) : isRed(suitOf(card)) !== isRed(suitOf(base));
}

export function fitsEmptyColumn({ emptyColumn }: PlayRules, card: Card): boolean {
  return emptyColumn === 'any' || (emptyColumn === 'king' && rankOf(card) === KING);
}

/**
 * The rank that the foundation of `suit` must have reached before `card` is safe to send home.
 * A card is safe when whatever could be built on it could go home instead, so that no win needs it.
 */
export function rankNeededForSafety({ build, direction }: PlayRules, card: Card, suit: Suit): number {
  const rank = rankOf(card);
  if (suit === suitOf(card)) return rank - 1;
  if (build === 'suit') return 0;
  // A higher card of another suit may need it, and that one may be needed in turn, up to the Kings.
  if (direction === 'both') return Infinity;
  return build === 'alternate' && isRed(suit) === isRed(suitOf(card)) ? rank - 3 : rank - 2;
}

/** How many cells the deal fills. */
export function filledCells({ columnHeights, foundationStart }: Rules): number {
  const dealt = foundationStart === 'empty' ? 52 : 48;
  return columnHeights.reduce((left, height) => left - height, dealt);
}
