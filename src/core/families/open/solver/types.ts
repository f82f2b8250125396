import type { Move } from '../index.js';
import type { Budget } from '../../../search/budget.js';
import type { Verdict } from '../../../search/verdict.js';

export interface SolveOptions extends Budget {
  /** Keep the first winning line instead of shortening it. */
  quick?: boolean;
}

export interface Solution {
  verdict: Verdict;
  /** Under `winnable`, a replayed line up to where auto complete takes over. */
  moves: Move[] | null;
  /** Under `unknown`, the most promising legal move. It proves nothing. */
  bestMove: Move | null;
  positions: number;
}

export interface AdviseOptions extends SolveOptions {
  /** The caller holds a line from the position after this many moves, so only later ones are searched. */
  winnableAtPly?: number;
  /** The caller holds a proof that the position is lost, so only a rescue is searched for. */
  isLost?: boolean;
}

/** The latest earlier position that is proved winnable, and a replayed line from it. */
export interface Rescue {
  undoSteps: number;
  moves: Move[];
}

export interface Advice extends Solution {
  /** Only ever set under `unwinnable`. */
  rescue: Rescue | null;
}
