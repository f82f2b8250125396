import type { Meter } from '../../../search/meter.js';
import type { Search } from '../../../search/search.js';
import type { Verdict } from '../../../search/verdict.js';
import { type Board, canAutoComplete, legalMoves, type Rules } from '../index.js';
import type { Step } from './codes.js';
import { type ScheduledSearch, scheduleFor } from './schedule.js';
import { Layout } from './search/layout.js';

export interface Decision {
  verdict: Verdict;
  /** The winning line as the search found it, or under `unknown` the way to its most promising position. */
  steps: Step[];
}

/** Lets the searches take turns until one of them has a proof or the budget is spent. */
export function decide(rules: Rules, board: Board, meter: Meter): Decision {
  // A finished board and a stuck one are decided whatever the budget.
  if (canAutoComplete(board)) return { verdict: 'winnable', steps: [] };
  const decision = runSearches(rules, board, meter);
  const isStuck = decision.verdict === 'unknown' && legalMoves(rules, board).length === 0;
  return isStuck ? { verdict: 'unwinnable', steps: [] } : decision;
}

function runSearches(rules: Rules, board: Board, meter: Meter): Decision {
  const waiting = scheduleFor(new Layout(rules, board), meter.memory);
  const turns = new Map<Search<Step[]>, ScheduledSearch['turn']>();
  const startedAt = meter.positions;
  let promising: Step[] = [];
  try {
    for (;;) {
      const isDue = turns.size === 0 || waiting[0]?.after <= meter.positions - startedAt;
      const joining = isDue ? waiting.shift() : undefined;
      if (joining) turns.set(joining.start(), joining.turn);
      if (turns.size === 0) return { verdict: 'unknown', steps: promising };

      for (const [search, turn] of turns) {
        const progress = meter.run(search, turn(meter.positions - startedAt));
        if (progress === 'won' && search.provesWins) return { verdict: 'winnable', steps: search.line() };
        if (progress === 'exhausted' && search.provesLosses) return { verdict: 'unwinnable', steps: [] };
        if (progress === 'spent') {
          const finder = [...turns.keys()].find(({ provesWins }) => provesWins);
          return { verdict: 'unknown', steps: finder?.line() ?? promising };
        }
        if (progress === 'searching') continue;
        // It has ended without a proof. The others go on, with the memory that it held.
        if (search.provesWins) promising = search.line();
        turns.delete(search);
        search.release();
      }
    }
  } finally {
    for (const search of turns.keys()) search.release();
  }
}
