import type { Meter } from '../../../search/meter.js';
import type { Search } from '../../../search/search.js';
import type { Verdict } from '../../../search/verdict.js';
import { type OpenState, canAutoComplete, legalMoves, type Rules } from '../engine.js';
import type { Hop } from './codes.js';
import { type ScheduledSearch, scheduleFor } from './schedule.js';
import { Layout } from './search/layout.js';

export interface Decision {
  verdict: Verdict;
  /** The winning line as the search found it, or under `unknown` the way to its most promising position. */
  hops: Hop[];
}

/** Lets the searches take turns until one of them has a proof or the budget is spent. */
export function decide(rules: Rules, board: OpenState, meter: Meter): Decision {
  // A finished board and a stuck one are decided whatever the budget.
  if (canAutoComplete(board)) return { verdict: 'winnable', hops: [] };
  const decision = runSearches(rules, board, meter);
  const isStuck = decision.verdict === 'unknown' && legalMoves(rules, board).length === 0;
  return isStuck ? { verdict: 'unwinnable', hops: [] } : decision;
}

function runSearches(rules: Rules, board: OpenState, meter: Meter): Decision {
  const waiting = scheduleFor(new Layout(rules, board), meter.memory);
  const turns = new Map<Search<Hop[]>, ScheduledSearch['turn']>();
  const startedAt = meter.positions;
  let promising: Hop[] = [];
  try {
    for (;;) {
      const isDue = turns.size === 0 || waiting[0]?.after <= meter.positions - startedAt;
      const joining = isDue ? waiting.shift() : undefined;
      if (joining) turns.set(joining.start(), joining.turn);
      if (turns.size === 0) return { verdict: 'unknown', hops: promising };

      for (const [search, turn] of turns) {
        const progress = meter.run(search, turn(meter.positions - startedAt));
        if (progress === 'won' && search.provesWins) return { verdict: 'winnable', hops: search.line() };
        if (progress === 'exhausted' && search.provesLosses) return { verdict: 'unwinnable', hops: [] };
        if (progress === 'spent') {
          const finder = [...turns.keys()].find(({ provesWins }) => provesWins);
          return { verdict: 'unknown', hops: finder?.line() ?? promising };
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
