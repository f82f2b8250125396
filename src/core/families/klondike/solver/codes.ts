// Cards and steps as small numbers. Twins are the two cards of one rank and colour, and make up a kind. The numbers are
// chosen so that a card's kind is half its code, and a kind is built on the kind two above it.
import { type Card, cardOf, rankOf, type Suit, suitOf } from '../../../cards/cards.js';

/** Twins' suits are neighbours here. */
export const SUIT_ORDER: readonly Suit[] = ['clubs', 'spades', 'diamonds', 'hearts'];
export const CARDS = 52;
/** From this kind up there are no cards: it is the empty column that a King is built on. */
export const EMPTY_COLUMN = 26;

/** A card and where it goes, home or onto a column. Which column, and the draws before it, are left unsaid. */
export type Step = number;

/** `below` is the number of lower cards in the suit: 0 for an Ace. The colours change places at each rank. */
export const codeOf = (below: number, suit: number): number => (below << 2) | (suit ^ ((below & 1) << 1));
export const belowOf = (card: number): number => card >> 2;
export const suitIndexOf = (card: number): number => (card & 3) ^ ((card >> 1) & 2);
export const kindOf = (card: number): number => card >> 1;
export const hostOf = (card: number): number => (card >> 1) + 2;

export const toColumn = (card: number): Step => card << 1;
export const toHome = (card: number): Step => (card << 1) | 1;
export const cardOfStep = (step: Step): number => step >> 1;
export const goesHome = (step: Step): boolean => (step & 1) === 1;

export const encodeCard = (card: Card): number => codeOf(rankOf(card) - 1, SUIT_ORDER.indexOf(suitOf(card)));
export const decodeCard = (card: number): Card => cardOf(belowOf(card) + 1, SUIT_ORDER[suitIndexOf(card)]);
