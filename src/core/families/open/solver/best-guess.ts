import { apply, type OpenState, legalMoves, type OpenMove, type Rules } from '../engine.js';
import type { Hop } from './codes.js';
import { toMove } from './line/to-moves.js';
import { Layout } from './search/layout.js';
import { PILE } from './search/pile.js';
import { Scorer } from './search/score.js';
import type { Weights } from './search/weights.js';
import { CURRENT } from './search/workspace.js';
import { weightsFor } from './search/tuned-weights.js';

/** The move to offer when nothing is proved: the first of the most promising line, or else the one that looks best. */
export function bestGuess(rules: Rules, board: OpenState, promising: readonly Hop[]): OpenMove | null {
  if (promising.length > 0) return toMove(rules, board, promising[0]);
  const candidates = legalMoves(rules, board).map(({ card, from, to, count }) => {
    const move = { card, from, to, count };
    return { move, cost: costOf(rules, apply(board, move), weightsFor(rules)) };
  });
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.move ?? null;
}

export function costOf(rules: Rules, board: OpenState, weights: Weights): number {
  const layout = new Layout(rules, board);
  const scorer = new Scorer(layout, weights);
  scorer.start();
  CURRENT.shapes.set(layout.piles.map(PILE.shapeOf));
  return scorer.score(layout.homes);
}
