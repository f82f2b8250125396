// A simulated player of Golf and TriPeaks, who looks for the longest run among the cards that are face up.
import type { Board } from '../../../cards/board.js';
import { rankOf } from '../../../cards/cards.js';
import { pileIndex } from '../../../cards/piles.js';
import type { Player } from '../../classic/simulated-player.js';
import type { GolfFamily } from '../golf-family.js';

/** How many cards ahead the player follows a run. */
const FORESIGHT = 8;
/** What chance adds to a run's length, at most. */
const WHIM = 0.5;

export function newPlayer(rules: GolfFamily, random: () => number): Player {
  return (board) => {
    const moves = rules.moves(board);
    const plays = moves.filter(({ card }) => card !== 'stock');
    if (plays.length <= 1) return moves[0] ?? null;
    const ranks = board.columns.map((column) => column.map(rankOf));
    const appeals = plays.map(
      ({ from }) => runFrom(rules, board, ranks, pileIndex(from), FORESIGHT) + WHIM * random(),
    );
    return plays[appeals.indexOf(Math.max(...appeals))];
  };
}

/** The worth of the best run that starts with this column's card. `ranks` is left as it was. */
function runFrom(
  rules: GolfFamily,
  board: Board,
  ranks: number[][],
  column: number,
  foresight: number,
): number {
  const rank = ranks[column].pop()!;
  let rest = 0;
  for (let next = 0; foresight > 1 && next < ranks.length; next++) {
    const other = ranks[next].at(-1);
    if (other && rules.areNeighbours(rank, other))
      rest = Math.max(rest, runFrom(rules, board, ranks, next, foresight - 1));
  }
  const worth = 1 + ranks[column].length * 0.25;
  ranks[column].push(rank);
  return worth + rest;
}
