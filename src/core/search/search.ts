import type { Verdict } from './verdict.js';

export type Progress = 'searching' | 'won' | 'exhausted';

/** A search that can be paused and taken up again, so that several can share one thread. */
export interface Search<Line = unknown> {
  /** Whether a win here is a real one. */
  readonly provesWins: boolean;
  /** Whether running out of positions shows that there is no win. */
  readonly provesLosses: boolean;
  /** How many it has reached so far. */
  readonly positions: number;
  /** Goes on until it has reached about this many more. May throw `OutOfMemory`. */
  advance(positions: number): Progress;
  /** The way to the win, or until then to the most promising position. Only where wins are real. */
  line(): Line;
  release(): void;
}

/** What the end of an exact search shows. Any end but these two is a limit met. */
export function verdictOf(progress: Progress | 'spent' | 'full'): Verdict {
  return progress === 'won' ? 'winnable' : progress === 'exhausted' ? 'unwinnable' : 'unknown';
}
