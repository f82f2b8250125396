import { ACE, type Card, KING, type Suit, SUITS } from './cards.js';
import type { Rules } from './variants.js';

export const COLUMN_COUNT = 8;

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
const COLUMN_PILES = Array.from({ length: COLUMN_COUNT }, (_, index): Pile => `column-${index + 1}`);

export function columnPile(index: number): Pile {
  return COLUMN_PILES[index];
}

export function cellPile(index: number): Pile {
  return `cell-${index + 1}`;
}

/** A column's or cell's index in its array. */
export function pileIndex(pile: Pile): number {
  return isColumn(pile) ? COLUMN_PILES.indexOf(pile) : Number(pile.slice('cell-'.length)) - 1;
}

export function isColumn(pile: Pile): boolean {
  return COLUMN_PILES.includes(pile);
}

export function hasPile(board: Board, name: string): name is Pile {
  return (
    name === 'foundation' ||
    isColumn(name as Pile) ||
    board.cells.some((_, index) => name === cellPile(index))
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
