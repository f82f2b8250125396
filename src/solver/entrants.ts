import { LazySearch, suitsLazySearch } from './lazy/lazy-search.js';
import { seededRandom } from './random.js';
import { BestFirstSearch } from './search/best-first.js';
import type { Layout } from './search/layout.js';
import type { Memory } from './search/memory.js';
import type { Mode } from './search/position.js';
import type { Weights } from './search/score.js';
import type { Search } from './search/search.js';
import { jittered, RESTLESS, weightsFor } from './search/weights.js';

export interface Entrant {
  /** It joins once the others have spent this many positions, or sooner if they have all ended. */
  after: number;
  /** Its share of each round, in positions. */
  turn: number;
  start(): Search;
}

/** The search that finds wins soonest under a board's rules. */
export function startFinder(layout: Layout, weights: Weights, memory: Memory): Search {
  return suitsLazySearch(layout.rules)
    ? new LazySearch(layout, weights, memory)
    : new BestFirstSearch(layout, { mode: 'suit-blind', weights }, memory);
}

/** Which searches to run, in order of joining. Most deals fall to the first before a second has cost anything. */
export function entrantsFor(layout: Layout, memory: Memory): Entrant[] {
  const usual = weightsFor(layout.rules);
  const first = { after: 0, turn: 500, start: () => startFinder(layout, usual, memory) };
  const entrant = (mode: Mode, weights: Weights, after: number, turn: number): Entrant => ({
    after,
    turn,
    start: () => new BestFirstSearch(layout, { mode, weights }, memory),
  });

  if (suitsLazySearch(layout.rules)) {
    // Late in a game, with room to spare, families multiply while a plain search wins at once.
    return [first, entrant('suit-blind', usual, 3000, 100), entrant('relaxed', usual, 20_000, 200)];
  }
  // With other weights a suit-blind search keeps other suits, so it may win where one before it ran out.
  const restarts = [1, 2, 3].map((seed) =>
    entrant('suit-blind', jittered(usual, seededRandom(seed), 3), seed * 500_000, 500),
  );
  // The exact search is the last resort, so it hurries out of dead ends that are all suit permutations.
  return [
    first,
    entrant('relaxed', RESTLESS, 25_000, 500),
    entrant('suit-blind', RESTLESS, 50_000, 500),
    ...restarts,
    entrant('exact', { ...usual, familiar: 30 }, 2_000_000, 500),
  ];
}
