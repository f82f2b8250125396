import { LazySearch } from './lazy/lazy-search.js';
import { BestFirstSearch, type Mode } from './search/best-first.js';
import { GeneralSearch } from './search/general-search.js';
import type { Layout } from './search/layout.js';
import type { Memory } from './search/memory.js';
import { RefiningSearch } from './search/refining-search.js';
import type { Weights } from './search/weights.js';
import { Restarts } from './search/restarts.js';
import type { Search } from './search/search.js';
import { weightsFor } from './search/tuned-weights.js';

export interface ScheduledSearch {
  /** It joins once the others have spent this many positions, or sooner if they have all ended. */
  after: number;
  /** Its share of each round, in positions. */
  turn: number;
  start(): Search;
}

/** The search of a simulated player. Like their weights, it stays as it is so that grades do. */
export function startPlayerSearch(layout: Layout, weights: Weights, memory: Memory): Search {
  if (LazySearch.isSoundFor(layout.rules)) return new LazySearch(layout, weights, memory);
  if (!BestFirstSearch.isSoundFor(layout.rules)) return new GeneralSearch(layout, weights, memory);
  return new BestFirstSearch(layout, { mode: 'suit-blind', weights }, memory);
}

/** A search that counts moves as a player does, so that a cost on each gives a short line. */
export function startShortLineSearch(layout: Layout, weights: Weights, memory: Memory): Search {
  if (!BestFirstSearch.isSoundFor(layout.rules)) return new GeneralSearch(layout, weights, memory);
  return new BestFirstSearch(layout, { mode: 'suit-blind', weights, moves: 'runs' }, memory);
}

/** Which searches to run, in order of joining. */
export function scheduleFor(
  layout: Layout,
  memory: Memory,
  weights = weightsFor(layout.rules),
): ScheduledSearch[] {
  const { rules } = layout;
  if (!LazySearch.isSoundFor(rules)) {
    const Only = RefiningSearch.isSoundFor(rules) ? RefiningSearch : GeneralSearch;
    return [{ after: 0, turn: Infinity, start: () => new Only(layout, weights, memory) }];
  }

  const lazy = (tried: Weights): Search => new LazySearch(layout, tried, memory);
  const bestFirst = (mode: Mode): Search => new BestFirstSearch(layout, { mode, weights }, memory);
  return [
    { after: 0, turn: 500, start: () => lazy(weights) },
    // Late in a game, with room to spare, families multiply while a plain search wins at once.
    { after: 3000, turn: 50, start: () => bestFirst('suit-blind') },
    // A slow board of Penelope's Web is most often a loss, and one of Baker's Dozen a win.
    rules.takeBack
      ? { after: 20_000, turn: 150, start: () => bestFirst('relaxed') }
      : { after: 3000, turn: 700, start: () => new Restarts(lazy, weights, 1500) },
  ];
}
