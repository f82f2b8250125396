import type { Move } from '../index.js';

export const VERDICTS = ['winnable', 'unwinnable', 'unknown'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Verdict = (typeof VERDICTS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The search ends with `unknown` at whichever limit it meets first. */
export interface Budget {
  positions?: number;
  milliseconds?: number;
  /** The cap on the search tables. */
  megabytes?: number;
  /** Polled every few milliseconds, so that another thread can call the search off. */
  shouldStop?: () => boolean;
  /** The clock that `milliseconds` goes by, for a caller whose `shouldStop` can pause the search. */
  now?: () => number;
}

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
