import type { Foundations } from '../../cards/board.js';
import { ACE, type Card, KING, SUITS } from '../../cards/cards.js';
import { isColumn, type Pile, pileIndex } from '../../cards/piles.js';
import type { Rules } from './rules.js';

/** Only `applyInPlace` changes a board that it is given. */
export interface OpenState {
  /** Buried card first. */
  columns: Card[][];
  cells: (Card | null)[];
  foundations: Foundations;
}

export function copyOf({ columns, cells, foundations }: OpenState): OpenState {
  const { clubs, diamonds, hearts, spades } = foundations;
  return {
    columns: Array.from(columns, (column) => [...column]),
    cells: [...cells],
    foundations: { clubs, diamonds, hearts, spades },
  };
}

export function hasPile(board: OpenState, name: string): name is Pile {
  if (name === 'foundation') return true;
  const index = pileIndex(name);
  return index >= 0 && index < (isColumn(name) ? board.columns : board.cells).length;
}

export function startingFoundations(rules: Rules): Foundations {
  const start = rules.foundationStart === 'empty' ? 0 : ACE;
  return { clubs: start, diamonds: start, hearts: start, spades: start };
}

export function isWon(board: OpenState): boolean {
  return SUITS.every((suit) => board.foundations[suit] === KING);
}

/** Equal exactly when two boards are. The foundations follow from the cards that are missing. */
export function boardKey(board: OpenState): string {
  const columns = board.columns.map((column) => column.join('')).join('/');
  return `${columns}|${board.cells.map((card) => card ?? '-').join('')}`;
}

/** Equal when two boards differ at most in the order of their columns and cells, which play cannot tell. */
export function positionKey(board: OpenState): string {
  const columns = board.columns.map((column) => column.join(''));
  const cells = board.cells.map((card) => card ?? '-');
  return `${columns.sort().join('/')}|${cells.sort().join('')}`;
}
