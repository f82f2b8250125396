import { type Card, rankOf } from '../../cards/cards.js';
import { cellPile, columnPile, type Pile } from '../../cards/piles.js';
import type { OpenState } from './board.js';
import type { OpenMove } from './moves.js';

/** True once no column has a card lying on a lower-ranked one: from here the game wins itself. */
export function canAutoComplete(board: OpenState): boolean {
  return board.columns.every((column) =>
    column.every((card, depth) => depth === 0 || rankOf(card) <= rankOf(column[depth - 1])),
  );
}

/** The moves that send every remaining card home, lowest first. None until `canAutoComplete`. */
export function autoCompleteMoves(board: OpenState): OpenMove[] {
  if (!canAutoComplete(board)) return [];
  // Listed exposed end first and sorted stably, so touching cards of one rank leave in the right order.
  const moves: OpenMove[] = [];
  const add = (card: Card, from: Pile): number => moves.push({ card, from, to: 'foundation', count: 1 });
  board.columns.forEach((column, index) =>
    column.toReversed().forEach((card) => add(card, columnPile(index))),
  );
  board.cells.forEach((card, index) => card && add(card, cellPile(index)));
  return moves.sort((a, b) => rankOf(a.card) - rankOf(b.card));
}
