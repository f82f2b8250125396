// A column or cell in one 32-bit word.
//
// The topmost card that is out of sequence, and everything under it, is *fixed*: those cards still lie as
// they did when the search began, so the top one names them all. The run built on it is *loose*, and its
// ranks follow from its length, so only suits are stored.
//
//   bits 0-6   the base: the top fixed card's code, or the rank that a floor or cell stands in for
//   bits 7-31  a 1, then two suit bits for each loose card, the exposed one lowest
//
// Aces always count as fixed, which keeps a run to the 12 cards that fit.
import { type CardCode, codeOf } from '../codes.js';

export type PileWord = number;

const BASE_BITS = 7;
const BASE_MASK = 127;
const NO_RUN = 1 << BASE_BITS;

/** These take the place of a suit in a base that is not a card. */
export const ON_FLOOR = 4;
export const IN_CELL = 5;

export const EMPTY: PileWord = NO_RUN | ON_FLOOR;

export const baseOf = (pile: PileWord): number => pile & BASE_MASK;
export const hasFixedCards = (pile: PileWord): boolean => (pile & 4) === 0;
export const looseCount = (pile: PileWord): number => (24 - Math.clz32(pile)) >> 1;

/** 0 for an empty pile. */
export const topRank = (pile: PileWord): number => (baseOf(pile) >> 3) - looseCount(pile);

/** The card under `depth` others. It must be loose or the top fixed one. */
export function cardAt(pile: PileWord, depth: number): CardCode {
  if (depth === looseCount(pile)) return baseOf(pile);
  return codeOf(topRank(pile) + depth, (pile >>> (BASE_BITS + 2 * depth)) & 3);
}

export const fixedUpTo = (card: CardCode): PileWord => NO_RUN | card;

/** A floor or cell about to take a card of this rank. */
export const standFor = (rank: number, kind: number): PileWord => NO_RUN | codeOf(rank + 1, kind);

export function withLoose(pile: PileWord, suit: number): PileWord {
  return ((((pile >>> BASE_BITS) << 2) | suit) << BASE_BITS) | baseOf(pile);
}

export function withoutLoose(pile: PileWord, count: number): PileWord {
  const run = pile >>> (BASE_BITS + 2 * count);
  return run === 1 && !hasFixedCards(pile) ? EMPTY : (run << BASE_BITS) | baseOf(pile);
}

/** Equal for two piles that differ only in the suits of their loose cards. */
export const shapeOf = (pile: PileWord): number => (Math.clz32(pile) << BASE_BITS) | baseOf(pile);
