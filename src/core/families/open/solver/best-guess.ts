import { apply, type Board, legalMoves, type Move, positionKey, type Rules } from '../index.js';
import type { Step } from './codes.js';
import { toMove } from './line/to-moves.js';
import { Layout } from './search/layout.js';
import { PILE } from './search/pile.js';
import { Scorer } from './search/score.js';
import type { Weights } from './search/weights.js';
import { CURRENT } from './search/workspace.js';
import { weightsFor } from './search/tuned-weights.js';

/**
 * The move to offer when nothing is proved: the first of the search's most promising line, or else the one that
 * looks best. A move back into `history` (position keys, oldest first) is the last resort, and then it goes
 * to the position left longest ago, so that a player who keeps asking works through all the ways out.
 */
export function bestGuess(
  rules: Rules,
  board: Board,
  promising: readonly Step[],
  history: readonly string[] = [positionKey(board)],
): Move | null {
  const favourite = promising.length > 0 ? toMove(rules, board, promising[0]) : null;
  const candidates = legalMoves(rules, board).map(({ card, from, to, count }) => {
    const move = { card, from, to, count };
    const next = apply(board, move);
    const isFavourite = card === favourite?.card && to === favourite.to;
    return {
      move,
      lastVisit: history.lastIndexOf(positionKey(next)),
      cost: isFavourite ? -1 : costOf(rules, next, weightsFor(rules)),
    };
  });
  candidates.sort((a, b) => a.lastVisit - b.lastVisit || a.cost - b.cost);
  return candidates[0]?.move ?? null;
}

export function costOf(rules: Rules, board: Board, weights: Weights): number {
  const layout = new Layout(rules, board);
  const scorer = new Scorer(layout, weights);
  scorer.start();
  CURRENT.shapes.set(layout.piles.map(PILE.shapeOf));
  return scorer.score(layout.homes);
}
