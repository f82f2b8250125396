// A column or cell in one 32-bit word.
//
// The topmost card that is out of sequence, and everything under it, is *fixed*: those cards still lie as
// they did when the search began, so the top one names them all. The run built on it is *loose*, and its
// ranks follow from its length, so only suits are stored.
//
//   bits 0-6   the base: the top fixed card's code, or a stand-in for the card that an empty column or cell replaces
//   bits 7-31  a 1, then two suit bits for each loose card, the exposed one lowest
//
// Aces always count as fixed, which keeps a run to the 12 cards that fit.
import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';

const { codeOf } = codes;
const { clz32 } = Math;

export type PileWord = number;

const BASE_BITS = 7;
const BASE_MASK = 127;
const NO_RUN = 1 << BASE_BITS;

/** Marks a base that is not a card. */
const STAND_IN = 4;

const EMPTY: PileWord = NO_RUN | STAND_IN;

const baseOf = (pile: PileWord): number => pile & BASE_MASK;
const hasFixedCards = (pile: PileWord): boolean => (pile & STAND_IN) === 0;
const looseCount = (pile: PileWord): number => (24 - clz32(pile)) >> 1;

/** The loose cards of a pile and the fixed card that they lie on. */
const runLength = (pile: PileWord): number => looseCount(pile) + +hasFixedCards(pile);

/** 0 for an empty pile. */
const topRank = (pile: PileWord): number => (baseOf(pile) >> 3) - looseCount(pile);

/** The card under `depth` others. It must be loose or the top fixed one. */
const cardAt = (pile: PileWord, depth: number): CardCode => {
  if (depth === looseCount(pile)) return baseOf(pile);
  return codeOf(topRank(pile) + depth, (pile >>> (BASE_BITS + 2 * depth)) & 3);
};

const fixedUpTo = (card: CardCode): PileWord => NO_RUN | card;

const withLoose = (pile: PileWord, suit: number): PileWord => {
  return ((((pile >>> BASE_BITS) << 2) | suit) << BASE_BITS) | baseOf(pile);
};

/** A card by itself in a column or cell. `host` is the kind of card that it builds on. */
const aloneOn = (host: CardCode, card: CardCode): PileWord => withLoose(NO_RUN | STAND_IN | host, card & 3);

/** Adds the top `count` loose cards of `source`. */
const withTopOf = (pile: PileWord, source: PileWord, count: number): PileWord => {
  const suits = (source >>> BASE_BITS) & ((1 << (2 * count)) - 1);
  return ((((pile >>> BASE_BITS) << (2 * count)) | suits) << BASE_BITS) | baseOf(pile);
};

const withoutLoose = (pile: PileWord, count: number): PileWord => {
  const run = pile >>> (BASE_BITS + 2 * count);
  return run === 1 && !hasFixedCards(pile) ? EMPTY : (run << BASE_BITS) | baseOf(pile);
};

/** Equal for two piles that differ only in the suits of their loose cards. */
const shapeOf = (pile: PileWord): number => (((24 - clz32(pile)) >> 1) << 7) | (pile & 127);
const looseInShape = (shape: number): number => shape >> BASE_BITS;
/** What one more loose card adds to a shape. */
const ONE_LOOSE = 1 << BASE_BITS;
const SHAPE_COUNT = 13 << BASE_BITS;

/** Two bits a rank, so that a set lines up with the suit bits of a run. */
export type RankSet = number;

const NO_RANKS: RankSet = 0;
const ALL_RANKS: RankSet = -1;
const onlyRank = (rank: number): RankSet => 3 << (2 * rank);

/** Equal for two piles that differ only in the suits of loose cards of other ranks. */
const withSuitsOf = (ranks: RankSet, pile: PileWord): number => {
  const suitBits = (1 << (2 * looseCount(pile))) - 1;
  return pile | ((suitBits & ~(ranks >> (2 * topRank(pile)))) << BASE_BITS);
};

/**
 * One object, to be destructured. V8 reads an imported or exported name afresh at every use but folds a module's
 * own constants, which saves a quarter of the search's time. The hot files take their other imports apart too.
 */
export const PILE = {
  ALL_RANKS,
  aloneOn,
  baseOf,
  cardAt,
  EMPTY,
  fixedUpTo,
  hasFixedCards,
  looseCount,
  looseInShape,
  NO_RANKS,
  ONE_LOOSE,
  onlyRank,
  runLength,
  SHAPE_COUNT,
  shapeOf,
  STAND_IN,
  topRank,
  withLoose,
  withoutLoose,
  withSuitsOf,
  withTopOf,
};
