import { cellPile, columnPile, isColumn, type Pile, pileIndex } from '../../../../cards/piles.js';
import {
  apply,
  applyInPlace,
  copyOf,
  type OpenState,
  isWinningLine,
  type OpenMove,
  resolve,
  type Rules,
} from '../../engine.js';
import {
  cardOfHop,
  CELL,
  decodeCard,
  encodeCard,
  FLOOR,
  HOME,
  type Base,
  baseOfHop,
  type Hop,
  hopOf,
} from '../codes.js';

/** Plays a winning line through the engine, to the last card. A line that fails is a fault in the solver. */
export function toProvedMoves(rules: Rules, start: OpenState, hops: readonly Hop[]): OpenMove[] {
  const board = copyOf(start);
  const moves = hops.map((hop) => {
    const move = toMove(rules, board, hop);
    applyInPlace(board, move);
    return move;
  });
  if (!isWinningLine(rules, board, [])) throw new Error('The solver found a line that does not win.');
  return moves;
}

export function toMove(rules: Rules, board: OpenState, hop: Hop): OpenMove {
  const card = decodeCard(cardOfHop(hop));
  const to = pileOf(board, baseOfHop(hop));
  const move = resolve(rules, board, { card, to });
  if (!move.ok) throw new Error(`The solver chose an illegal move, ${card} to ${to}: ${move.error}.`);
  return move.value;
}

function pileOf(board: OpenState, place: Base): Pile {
  if (place === HOME) return 'foundation';
  if (place === CELL && board.cells.includes(null)) return cellPile(board.cells.indexOf(null));
  if (place === CELL) throw new Error('The solver chose an illegal move: no cell is empty.');
  const exposed = place === FLOOR ? undefined : decodeCard(place);
  const index = board.columns.findIndex((column) => column.at(-1) === exposed);
  if (index < 0)
    throw new Error(`The solver chose an illegal move: no column shows ${exposed ?? 'its floor'}.`);
  return columnPile(index);
}

export function toHops(start: OpenState, line: readonly OpenMove[]): Hop[] {
  let board = start;
  return line.map((move) => {
    const hop = toHop(board, move);
    board = apply(board, move);
    return hop;
  });
}

export function toHop(board: OpenState, { card, to }: OpenMove): Hop {
  if (!isColumn(to)) return hopOf(encodeCard(card), to === 'foundation' ? HOME : CELL);
  const exposed = board.columns[pileIndex(to)].at(-1);
  return hopOf(encodeCard(card), exposed ? encodeCard(exposed) : FLOOR);
}
