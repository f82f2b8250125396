// The weights of the simulated players that grade a deal and look for short lines. They are never tuned: a change would
// regrade the deals.
import type { Rules } from '../engine.js';
import { type Weights, weightsOf } from './search/weights.js';

const OPEN_FLOORS = weightsOf({
  fixed: 6,
  disorder: 4.5,
  overhang: 0.14,
  unopened: 8.4,
  load: 1.5,
  loadOnLow: 1.1,
  column: 21,
  lowStart: 0.23,
  cell: 3.4,
  away: 41,
  lag: 3.2,
  cover: 7.8,
  lagCover: 4,
  sameRank: 11,
  familiar: 4.1,
  stale: 11,
  depth: 1.6,
});
const FREE_CELLS = weightsOf({
  fixed: 17,
  disorder: 0.95,
  overhang: 0.095,
  unopened: 19,
  load: 0.63,
  loadOnLow: 1.8,
  column: 5,
  lowStart: 3.2,
  cell: 5.9,
  away: 22,
  lag: 19,
  cover: 7.2,
  lagCover: 6.3,
  sameRank: 6.3,
  familiar: 3.6,
  stale: 4.5,
  depth: 1.8,
});
const KING_FLOORS = weightsOf({
  fixed: 11,
  disorder: 13,
  overhang: 1.7,
  unopened: 11,
  load: 1.4,
  loadOnLow: 0.35,
  column: 9,
  lowStart: 1,
  cell: 12,
  away: 12,
  lag: 24,
  cover: 2.2,
  lagCover: 4,
  sameRank: 2.7,
  familiar: 26,
  stale: 5,
  depth: 2,
});

export function playerWeightsFor(rules: Rules): Weights {
  if (rules.emptyColumn !== 'any') return KING_FLOORS;
  return rules.cells > 0 ? FREE_CELLS : OPEN_FLOORS;
}
