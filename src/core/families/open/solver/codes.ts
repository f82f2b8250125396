// Cards and moves as small integers, shared by the searches and the line tools.
import { type Card, DECK, rankOf, suitOf, SUITS } from '../../../cards/cards.js';

const { clz32, imul, min } = Math;

/** `rank << 3 | suit`. Codes below 8 are free to name places. */
export type CardCode = number;

export const CODE_COUNT = 128;
/** Add it to a card's code for the next rank of the same suit. */
export const ONE_RANK = 8;
export const SUIT_COUNT = 4;

/** What a card can lie on, besides another card. The floor is the table under a column. */
export const FLOOR = 1;
export const CELL = 2;
export const HOME = 3;

/** What a card lies on: a card's code, or one of those three. */
export type Base = number;

export const codeOf = (rank: number, suit: number): CardCode => (rank << 3) | suit;
export const rankOfCode = (card: CardCode): number => card >> 3;
export const suitOfCode = (card: CardCode): number => card & 3;

export function encodeCard(card: Card): CardCode {
  return codeOf(rankOf(card), SUITS.indexOf(suitOf(card)));
}

export function decodeCard(card: CardCode): Card {
  return DECK[(rankOfCode(card) - 1) * SUIT_COUNT + suitOfCode(card)];
}

/** In the order of the engine's `DECK`. */
export const CARDS: readonly CardCode[] = DECK.map(encodeCard);

const ZEROS = Array.from({ length: CODE_COUNT }, () => 0);

/** A 0 for each code. For the tables that every solve makes afresh: a typed array takes ten times as long to allocate. */
export const tableByCode = (): number[] => ZEROS.slice();

/** A move that names no column, "this card goes onto that place", so it survives edits to the line around it. */
export type Hop = number;

export const hopOf = (card: CardCode, onto: Base): Hop => (onto << 8) | card;
export const cardOfHop = (hop: Hop): CardCode => hop & 255;
export const baseOfHop = (hop: Hop): Base => hop >> 8;

/** The four foundations' heights, four bits each. */
export type Homes = number;

export const heightOf = (homes: Homes, suit: number): number => (homes >> (suit * 4)) & 15;
export const oneCardOf = (suit: number): Homes => 1 << (suit * 4);

export function lowestOf(homes: Homes): number {
  return min(homes & 15, (homes >> 4) & 15, (homes >> 8) & 15, homes >> 12);
}

/** Adds up the bits in pairs, then in fours, then in bytes. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - clz32(bits & -bits);
}
