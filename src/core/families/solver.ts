// A family's second entry point, which a browser never loads.
import type { Move } from '../cards/move.js';
import type { Budget } from '../search/budget.js';
import type { Difficulty, Verdict } from '../search/verdict.js';
import type { State } from './family.js';

export interface SolveOptions extends Budget {
  /** Keep the first winning line instead of shortening it. */
  quick?: boolean;
}

export interface Solution {
  verdict: Verdict;
  /** Under `winnable`, a replayed line: the player's moves with auto home off, until auto complete takes over. */
  moves: Move[] | null;
  /** Under `unknown`, the most promising legal move. It proves nothing. */
  bestMove: Move | null;
  positions: number;
}

/** A solver knows every card. */
export interface Solver<Own = State> {
  /** With no limit on time the answer is the same on every run. */
  solve(state: Own, options?: SolveOptions): Solution;
  /** For a deal that is known to be winnable. The same deal always gets the same grade. */
  grade(state: Own, budget?: Pick<Budget, 'shouldStop' | 'megabytes'>): Difficulty;
  /** Makes a winning line into the player's moves of a win with auto home on. Only a family with aids has it. */
  underAutoHome?(state: Own, line: readonly Move[]): Move[];
  /** How bad a position looks. It picks a guess when the `bestMove` would go back to an earlier position. */
  costOf?(state: Own): number;
}
