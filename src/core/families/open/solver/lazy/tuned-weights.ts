// `npm run bench:solver -- tune --lazy` fits these.
import type { Rules } from '../../engine.js';
import { type Weights, weightsOf } from '../search/weights.js';

const PENELOPES_WEB = weightsOf({
  fixed: 5.5,
  disorder: 9.5,
  overhang: 3.1,
  overSuit: 3.7,
  overHosts: 4.6,
  burial: 0.018,
  unopened: 17,
  column: 15,
  lowStart: 0.3,
  away: 18,
  lag: 3.9,
  cover: 0.49,
  lagCover: 1.2,
  sameRank: 1.1,
  familiar: 7.1,
  crowding: 190,
  narrowness: 28,
  depth: 4.3,
});
const BAKERS_DOZEN = weightsOf({
  fixed: 16,
  disorder: 36,
  overhang: 2.6,
  overSuit: 1.8,
  overHosts: 2.3,
  burial: 0.044,
  unopened: 20,
  column: 9.3,
  lowStart: 1.4,
  away: 16,
  lag: 31,
  cover: 3.6,
  lagCover: 5.4,
  sameRank: 1.2,
  familiar: 60,
  crowding: 400,
  narrowness: 20,
  depth: 1.3,
});

export function lazyWeightsFor({ takeBack }: Rules): Weights {
  return takeBack ? PENELOPES_WEB : BAKERS_DOZEN;
}
