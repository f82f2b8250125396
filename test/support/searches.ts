import type { OpenState, Rules } from '../../src/core/families/open/engine.js';
import { LazySearch } from '../../src/core/families/open/solver/lazy/lazy-search.js';
import { tidy } from '../../src/core/families/open/solver/line/tidy.js';
import { toProvedMoves } from '../../src/core/families/open/solver/line/to-moves.js';
import { BestFirstSearch } from '../../src/core/families/open/solver/search/best-first.js';
import { GeneralSearch } from '../../src/core/families/open/solver/search/general-search.js';
import { Layout } from '../../src/core/families/open/solver/search/layout.js';
import { RefiningSearch } from '../../src/core/families/open/solver/search/refining-search.js';
import { Restarts } from '../../src/core/families/open/solver/search/restarts.js';
import { weightsFor } from '../../src/core/families/open/solver/search/tuned-weights.js';
import { Memory } from '../../src/core/search/memory.js';
import type { Verdict } from '../../src/core/search/verdict.js';

const POSITIONS = 1_000_000;
/** Short, so that even a small position is paused and taken up again. */
const TURN = 20;
/** Ranks 2, 5, 6, 9 and Jack, as a `RankSet`. */
const SOME_RANKS = 0b11_00_11_00_00_11_11_00_00_11_00_00;

const whole = (Search) => ({
  isSoundFor: (rules: Rules) => Search.isSoundFor(rules),
  start: (layout, weights, memory) => new Search(layout, weights, memory),
});
const bestFirst = (strategy) => ({
  ...whole(BestFirstSearch),
  start: (layout, weights, memory) => new BestFirstSearch(layout, { weights, ...strategy }, memory),
});

/** Every search, in each way that it can be set up. */
export const SEARCHES = {
  general: whole(GeneralSearch),
  refining: whole(RefiningSearch),
  lazy: whole(LazySearch),
  'lazy, merged': {
    ...whole(LazySearch),
    start: (layout, weights, memory) => new LazySearch(layout, weights, memory, 'merged'),
  },
  restarts: {
    ...whole(LazySearch),
    start: (layout, weights, memory) =>
      new Restarts((tried) => new LazySearch(layout, tried, memory), weights, 5),
  },
  exact: bestFirst({ mode: 'exact' }),
  'exact, with digs': bestFirst({ mode: 'exact', moves: 'digs' }),
  'suit-blind': bestFirst({ mode: 'suit-blind' }),
  'suit-blind, with digs': bestFirst({ mode: 'suit-blind', moves: 'digs' }),
  'relaxed, with digs': bestFirst({ mode: 'relaxed', moves: 'digs' }),
  relaxed: bestFirst({ mode: 'relaxed' }),
  'relaxed, with some ranks tracked': bestFirst({ mode: 'relaxed', moves: 'digs', tracked: SOME_RANKS }),
};

/** What one search proves with no help from the others. A win is replayed. */
export function runAlone(name: string, rules: Rules, board: OpenState, weights = weightsFor(rules)): Verdict {
  const search = SEARCHES[name].start(new Layout(rules, board), weights, new Memory(512));
  try {
    let progress = 'searching';
    while (progress === 'searching' && search.positions < POSITIONS) progress = search.advance(TURN);
    if (progress === 'exhausted' && search.provesLosses) return 'unwinnable';
    if (progress !== 'won' || !search.provesWins) return 'unknown';
    toProvedMoves(rules, board, tidy(rules, board, search.line()));
    return 'winnable';
  } finally {
    search.release();
  }
}
