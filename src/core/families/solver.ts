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

export interface DeepenOptions extends Budget {
  /** How many times the usual work to do. The usual is a fixed amount, which takes under a second on average. */
  effort?: number;
}

export interface ShortLine {
  /** A replayed win, in the form of `Solution.moves`. */
  moves: Move[];
  /** Whether it is proved that no win is shorter: by an exhaustive search, or a lower bound that the line meets. */
  isShortest: boolean;
}

/** A late position whose shortest win is proved to be `moves`, and which the obvious moves do not win as fast. */
export interface Puzzle<Own = State> {
  state: Own;
  moves: Move[];
}

/** A solver knows every card. */
export interface Solver<Own = State> {
  /** With no limit on time the answer is the same on every run. */
  solve(state: Own, options?: SolveOptions): Solution;
  /** The search behind par: a win that is no longer than `line`. With no limit on time it is the same on every run. */
  deepen(state: Own, line: readonly Move[], options?: DeepenOptions): ShortLine;
  /** A puzzle of `length` moves made from the end of a win of `deal`, or null if this deal gave none. Open games have it. */
  findPuzzle?(deal: Own, length: number, budget?: Budget): Puzzle<Own> | null;
  /** For a deal that is known to be winnable. The same deal always gets the same grade. */
  grade(state: Own, budget?: Pick<Budget, 'shouldStop' | 'megabytes'>): Difficulty;
  /** Makes a winning line into the player's moves of a win with auto home on. Only a family with aids has it. */
  underAutoHome?(state: Own, line: readonly Move[]): Move[];
  /** How bad a position looks. It picks a guess when the `bestMove` would go back to an earlier position. */
  costOf?(state: Own): number;
}
