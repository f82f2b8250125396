import type { Hop } from './codes.js';
import { LazySearch } from './lazy/lazy-search.js';
import { lazyWeightsFor } from './lazy/tuned-weights.js';
import { BestFirstSearch } from './search/best-first.js';
import { GeneralSearch } from './search/general-search.js';
import type { Layout } from './search/layout.js';
import type { Memory } from '../../../search/memory.js';
import { RefiningSearch } from './search/refining-search.js';
import type { Weights } from './search/weights.js';
import { Restarts } from './search/restarts.js';
import type { Search } from '../../../search/search.js';
import { weightsFor } from './search/tuned-weights.js';

export interface ScheduledSearch {
  /** It joins once the others have spent this many positions, or sooner if they have all ended. */
  after: number;
  /** Its share of a round, in positions, once all the searches have spent this many. */
  turn: (spent: number) => number;
  start(): Search<Hop[]>;
}

/** The search of a simulated player. Like their weights, it stays as it is so that grades do. */
export function startPlayerSearch(layout: Layout, weights: Weights, memory: Memory): Search<Hop[]> {
  if (LazySearch.isSoundFor(layout.rules)) return new LazySearch(layout, weights, memory);
  if (!BestFirstSearch.isSoundFor(layout.rules)) return new GeneralSearch(layout, weights, memory);
  return new BestFirstSearch(layout, { mode: 'suit-blind', weights }, memory);
}

/** Which searches to run, in order of joining. */
export function scheduleFor(layout: Layout, memory: Memory): ScheduledSearch[] {
  const { rules } = layout;
  const Plain = RefiningSearch.isSoundFor(rules) ? RefiningSearch : GeneralSearch;
  const plain = (): Search<Hop[]> => new Plain(layout, weightsFor(rules), memory);
  if (!LazySearch.isSoundFor(rules)) return [{ after: 0, turn: () => Infinity, start: plain }];

  const lazy = (weights: Weights): Search<Hop[]> => new LazySearch(layout, weights, memory);
  const first = { after: 0, turn: () => 500, start: () => lazy(lazyWeightsFor(rules)) };
  const merged = (): Search<Hop[]> => new LazySearch(layout, lazyWeightsFor(rules), memory, 'merged');
  // Clusters multiply in two cases that the other searches are good at: a late position with room to spare, which a
  // plain search wins at once, and a large loss.
  if (rules.takeBack) {
    return [
      first,
      { after: 3000, turn: (spent) => (spent < 50_000 ? 50 : 200), start: plain },
      { after: 10_000, turn: () => 500, start: merged },
    ];
  }
  // With no taking back, a slow board is nearly always a win.
  return [
    first,
    { after: 1000, turn: () => 400, start: plain },
    { after: 3000, turn: () => 700, start: () => new Restarts(lazy, lazyWeightsFor(rules), 1500) },
  ];
}
