// The player that grades a deal. It never passes up a discard and plans nothing, but it prefers the pairs that clear
// the most from the table.
import type { Move } from '../../../cards/move.js';
import { isColumn } from '../../../cards/piles.js';
import type { Player } from '../../classic/simulated-player.js';
import { legalMoves } from '../moves.js';

export function casualPlayer(random: () => number): Player {
  return (board) => {
    const rated = legalMoves(board).map((move) => ({ move, rating: appeal(move) + random() }));
    return rated.sort((a, b) => b.rating - a.rating).at(0)?.move ?? null;
  };
}

function appeal({ card, from, to }: Move): number {
  if (card === 'stock') return 0;
  return to === 'discard' ? 4 : 1 + [from, to].filter(isColumn).length;
}
