import type { Board, Rules } from '../engine/index.js';
import type { Step } from './codes.js';
import type { Meter } from './meter.js';
import { BestFirstSearch } from './search/best-first.js';
import { Layout } from './search/layout.js';
import { OutOfMemory } from './search/memory.js';
import type { Progress, Search } from './search/search.js';
import { weightsFor } from './search/weights.js';
import type { Verdict } from './types.js';

export interface Decision {
  verdict: Verdict;
  /** The winning line as the search found it, or under `unknown` the way to its most promising position. */
  steps: Step[];
}

const TURN = 500;

/** Lets the searches take turns until one of them has a proof or the budget is spent. */
export function decide(rules: Rules, board: Board, meter: Meter): Decision {
  const layout = new Layout(rules, board);
  const weights = weightsFor(rules);
  const start = (mode: 'exact' | 'relaxed' | 'suit-blind') =>
    new BestFirstSearch(layout, { mode, weights }, meter.memory);
  const running = new Set<Search>([start('suit-blind'), start('relaxed')]);
  let promising: Step[] = [];
  let hasExact = false;
  try {
    while (running.size > 0) {
      for (const search of running) {
        const progress = takeTurn(search, meter, TURN);
        if (progress === 'won' && search.provesWins) return { verdict: 'winnable', steps: search.line() };
        if (progress === 'exhausted' && search.provesLosses) return { verdict: 'unwinnable', steps: [] };
        if (progress !== 'searching') {
          if (search.provesWins) promising = search.line();
          running.delete(search);
          search.release();
          if (search.provesWins && !hasExact) {
            hasExact = true;
            running.add(start('exact'));
          }
        }
        if (meter.isSpent()) {
          return {
            verdict: 'unknown',
            steps: [...running].find((one) => one.provesWins)?.line() ?? promising,
          };
        }
      }
    }
    return { verdict: 'unknown', steps: promising };
  } finally {
    for (const search of running) search.release();
  }
}

export function takeTurn(search: Search, meter: Meter, positions: number): Progress | 'full' {
  const before = search.positions;
  try {
    return search.advance(Math.min(positions, meter.positionsLeft));
  } catch (error) {
    if (error instanceof OutOfMemory) return 'full';
    throw error;
  } finally {
    meter.spend(search.positions - before);
  }
}
