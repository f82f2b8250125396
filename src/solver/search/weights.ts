import type { Rules } from '../../engine/index.js';
import type { Weights } from './score.js';

// Fitted by `npm run bench:solver -- tune`.
const OPEN_FLOORS: Weights = {
  fixed: 6.8,
  disorder: 17,
  overhang: 1.8,
  unopened: 8.3,
  load: 6.1,
  loadOnLow: 1.8,
  column: 12,
  lowStart: 2.5,
  cell: 5.8,
  away: 7,
  lag: 15,
  cover: 2.5,
  lagCover: 8.1,
  sameRank: 4.5,
  familiar: 3,
  depth: 3,
};
const KING_FLOORS: Weights = {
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
  depth: 2,
};

/** A second opinion, which hurries cards home and tires of a dead end quickly. It wins many deals that stall the first. */
export const RESTLESS: Weights = {
  fixed: 5.6,
  disorder: 18,
  overhang: 0.45,
  unopened: 6.3,
  load: 0.3,
  loadOnLow: 0.12,
  column: 5.1,
  lowStart: 0.6,
  cell: 12,
  away: 19,
  lag: 0.9,
  cover: 1.4,
  lagCover: 2.8,
  sameRank: 1.1,
  familiar: 12,
  depth: 0.1,
};

export function weightsFor(rules: Rules): Weights {
  return rules.emptyColumn === 'king' ? KING_FLOORS : OPEN_FLOORS;
}

export function mapWeights(weights: Weights, change: (name: keyof Weights) => number): Weights {
  const changed = { ...weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) changed[name] = change(name);
  return changed;
}

/** Each weight times or divided by up to `1 + spread`. */
export function jittered(weights: Weights, random: () => number, spread = 1): Weights {
  return mapWeights(weights, (name) => {
    const factor = 1 + spread * random();
    return random() < 0.5 ? weights[name] * factor : weights[name] / factor;
  });
}
