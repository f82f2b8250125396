/**
 * A move between the piles of a `Position`.
 *
 *   bits 0-4    the source: a pile's index, or `FOUNDATION`
 *   bits 5-9    the target, likewise
 *   bits 10-13  how many cards move
 *   bits 14-15  which foundation, if one is involved
 *   bit 16      `ALONE`
 */
export type PileMove = number;

const FOUNDATION = 31;

/** Marks a move between piles that no safe move followed. */
const ALONE = 1 << 16;

const pileMove = (from: number, to: number, count: number, suit: number): PileMove =>
  from | (to << 5) | (count << 10) | (suit << 14);

const sourceOf = (move: PileMove): number => move & 31;
const targetOf = (move: PileMove): number => (move >> 5) & 31;
const countOf = (move: PileMove): number => (move >> 10) & 15;
const suitOfMove = (move: PileMove): number => (move >> 14) & 3;

/** Whether `move` only takes the card that `arrival` moved on to a pile that it could have gone to at once. */
const movesAgain = (arrival: PileMove, move: PileMove): boolean =>
  (arrival & ALONE) !== 0 &&
  sourceOf(move) === targetOf(arrival) &&
  countOf(arrival) === 1 &&
  countOf(move) === 1 &&
  targetOf(move) !== FOUNDATION;

/** One object, for the reason given at `PILE`. */
export const PILE_MOVE = { ALONE, countOf, FOUNDATION, movesAgain, pileMove, sourceOf, suitOfMove, targetOf };
