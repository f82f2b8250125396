import type { Rules } from '../../engine/index.js';
import type { Weights } from './score.js';

const PLAIN: Weights = {
  fixed: 12,
  disorder: 12,
  overhang: 1,
  unopened: 8,
  load: 2,
  loadOnLow: 0.3,
  column: 16,
  lowStart: 1,
  cell: 12,
  away: 4,
  lag: 8,
  cover: 2,
  lagCover: 2,
  sameRank: 2,
  depth: 1,
};

export function weightsFor(_rules: Rules): Weights {
  return PLAIN;
}
