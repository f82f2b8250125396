import type { Board } from '../cards/board.js';
import type { Card } from '../cards/cards.js';
import type { Move } from '../cards/move.js';
import { isColumn, type Pile, pileIndex } from '../cards/piles.js';

/** These are stored with hints and sent to clients, so none may be renamed. */
export const PURPOSES = [
  'finish',
  'clear_cell',
  'empty_column',
  'free_ace',
  'free_for_foundation',
  'dig_out',
  'start_emptying',
  'make_room',
  'make_place',
  'towards_home',
  'towards_empty_column',
  'uncover',
  'turn_up',
  'towards_turn_up',
  'reach',
  'join_suit',
  'complete_run',
  'allow_deal',
  'go_on',
  'clear_table',
  'none',
] as const;

export interface Purpose {
  code: (typeof PURPOSES)[number];
  /** The card that the move is for, if it is for one. */
  card: Card | null;
}

/** A move of a line, and what a player can tell that it will do. */
export interface Foreseen {
  move: Move;
  forced: Move[];
  after: Board;
  /** Whether it shows a new card anywhere. */
  reveals: boolean;
  /** Whether it uncovers a face-down card. */
  turnsUp: boolean;
  /** Whether the game wins itself after it. */
  finishes: boolean;
}

export function purpose(code: Purpose['code'], card: Move['card'] | null = null): Purpose {
  return { code, card: card === 'stock' ? null : card };
}

export function columnOf({ columns }: Board, pile: Pile): Card[] | null {
  return isColumn(pile) ? columns[pileIndex(pile)] : null;
}

export function exposedIn(board: Board, pile: Pile): Card | null {
  return columnOf(board, pile)?.at(-1) ?? null;
}
