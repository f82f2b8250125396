import type { Solver } from '../../solver.js';
import type { OpenState } from '../board.js';
import type { OpenMove } from '../moves.js';
import { type Variant, VARIANT_IDS, type VariantId, VARIANTS } from '../variants.js';
import { costOf } from './best-guess.js';
import { grade } from './grade.js';
import { lineUnderAutoHome } from './line/auto-home.js';
import { inPileOrder } from './pile-order.js';
import { findPuzzle } from './puzzle/find-puzzle.js';
import { weightsFor } from './search/tuned-weights.js';
import { deepen, solve } from './solve.js';

function solverOf(rules: Variant): Solver<OpenState> {
  return {
    solve(state, options) {
      const { board, fromSorted } = inPileOrder(state);
      const { moves, bestMove, ...decision } = solve(rules, board, options);
      return {
        ...decision,
        moves: moves && fromSorted(moves),
        bestMove: bestMove && fromSorted([bestMove])[0],
      };
    },
    deepen(state, line: readonly OpenMove[], options) {
      const { board, toSorted, fromSorted } = inPileOrder(state);
      const { moves, isShortest } = deepen(rules, board, toSorted(line), options);
      return { moves: fromSorted(moves), isShortest };
    },
    findPuzzle: (deal, length, budget) => findPuzzle(rules, deal, length, budget),
    grade: (state, budget) => grade(rules, state, budget),
    underAutoHome: (state, line: readonly OpenMove[]) => lineUnderAutoHome(rules, state, line),
    costOf: (state) => costOf(rules, state, weightsFor(rules)),
  };
}

export const OPEN_SOLVERS = Object.fromEntries(
  VARIANT_IDS.map((id) => [id, solverOf(VARIANTS[id])]),
) as Record<VariantId, Solver<OpenState>>;
export { grade } from './grade.js';
export { lineUnderAutoHome } from './line/auto-home.js';
export { solve } from './solve.js';
