import { cellPile, columnPile, type Pile } from '../../../../cards/piles.js';
import { apply, type Board, isWinningLine, type Move, resolve, type Rules } from '../../index.js';
import { cardOfStep, CELL, decodeCard, FLOOR, HOME, type Place, placeOfStep, type Step } from '../codes.js';

/** Plays a winning line through the engine, to the last card. A line that fails is a fault in the solver. */
export function toProvedMoves(rules: Rules, start: Board, steps: readonly Step[]): Move[] {
  let board = start;
  const moves = steps.map((step) => {
    const move = toMove(rules, board, step);
    board = apply(board, move);
    return move;
  });
  if (!isWinningLine(rules, board, [])) throw new Error('The solver found a line that does not win.');
  return moves;
}

export function toMove(rules: Rules, board: Board, step: Step): Move {
  const card = decodeCard(cardOfStep(step));
  const to = pileOf(board, placeOfStep(step));
  const move = resolve(rules, board, { card, to });
  if (!move.ok) throw new Error(`The solver chose an illegal move, ${card} to ${to}: ${move.error}.`);
  return move.value;
}

function pileOf(board: Board, place: Place): Pile {
  if (place === HOME) return 'foundation';
  if (place === CELL && board.cells.includes(null)) return cellPile(board.cells.indexOf(null));
  if (place === CELL) throw new Error('The solver chose an illegal move: no cell is empty.');
  const exposed = place === FLOOR ? undefined : decodeCard(place);
  const index = board.columns.findIndex((column) => column.at(-1) === exposed);
  if (index < 0)
    throw new Error(`The solver chose an illegal move: no column shows ${exposed ?? 'its floor'}.`);
  return columnPile(index);
}
