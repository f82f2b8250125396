import type { Card, Suit } from './cards.js';

/** How many cards of each suit are home. */
export type Foundations = Record<Suit, number>;

export const NO_FOUNDATIONS: Foundations = { clubs: 0, diamonds: 0, hearts: 0, spades: 0 };

/** What a player sees of a game, in any variant. It never holds a card that is face down. */
export interface Board {
  /** The face-up cards, buried card first. */
  columns: Card[][];
  cells: (Card | null)[];
  foundations: Foundations;
  /** How many cards lie face down under each column. */
  faceDown: number[];
  stock: number;
  /** Only where the stock lies face up. */
  stockTop: Card | null;
  /** The playable card last. */
  waste: Card[];
  /** Null if there is no limit. */
  redealsLeft: number | null;
}
