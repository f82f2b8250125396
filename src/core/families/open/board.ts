import { ACE, type Card, DECK, KING, type Suit, SUITS } from '../../cards/cards.js';
import type { Rules } from './rules.js';

/** How many cards each foundation holds, 0 to 13. */
export type Foundations = Record<Suit, number>;

/** The engine never changes a board that it is given. */
export interface Board {
  /** Buried card first. */
  columns: Card[][];
  cells: (Card | null)[];
  foundations: Foundations;
}

export type Pile = `column-${number}` | `cell-${number}` | 'foundation';

/** Made once, since a string that has just been built is slow to compare and to take apart. */
const COLUMN_PILES = DECK.map((_, index): Pile => `column-${index + 1}`);
const CELL_PILES = DECK.map((_, index): Pile => `cell-${index + 1}`);
const CELL_INDEXES = new Map(CELL_PILES.map((pile, index) => [pile, index]));
const COLUMN_INDEXES = new Map(COLUMN_PILES.map((pile, index) => [pile, index]));

export function columnPile(index: number): Pile {
  return COLUMN_PILES[index];
}

export function cellPile(index: number): Pile {
  return CELL_PILES[index];
}

/** A column's or cell's index in its array. */
export function pileIndex(pile: Pile): number {
  return COLUMN_INDEXES.get(pile) ?? CELL_INDEXES.get(pile) ?? -1;
}

export function isColumn(pile: Pile): boolean {
  return COLUMN_INDEXES.has(pile);
}

export function hasPile(board: Board, name: string): name is Pile {
  return (
    name === 'foundation' ||
    (COLUMN_INDEXES.get(name as Pile) ?? Infinity) < board.columns.length ||
    (CELL_INDEXES.get(name as Pile) ?? Infinity) < board.cells.length
  );
}

export function startingFoundations(rules: Rules): Foundations {
  const start = rules.foundationStart === 'empty' ? 0 : ACE;
  return { clubs: start, diamonds: start, hearts: start, spades: start };
}

export function isWon(board: Board): boolean {
  return SUITS.every((suit) => board.foundations[suit] === KING);
}

/** Equal exactly when two boards are. The foundations follow from the cards that are missing. */
export function boardKey(board: Board): string {
  const columns = board.columns.map((column) => column.join('')).join('/');
  return `${columns}|${board.cells.map((card) => card ?? '-').join('')}`;
}

/** Equal when two boards differ at most in the order of their columns and cells, which play cannot tell. */
export function positionKey(board: Board): string {
  const columns = board.columns.map((column) => column.join(''));
  const cells = board.cells.map((card) => card ?? '-');
  return `${columns.sort().join('/')}|${cells.sort().join('')}`;
}
