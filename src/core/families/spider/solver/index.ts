import { Meter } from '../../../search/meter.js';
import { gradeByPlay } from '../../classic/simulated-player.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import { SPIDER_VARIANTS } from '../index.js';
import type { Spider } from '../spider.js';
import { planningPlayer } from './player.js';
import { solve } from './solve.js';

function solverOf(rules: Spider): Solver<ClassicState> {
  return {
    solve: (state, options) => solve(rules, state, options),
    grade: (state, budget = {}) =>
      gradeByPlay(rules, state, {
        ...budget,
        games: 5,
        newPlayer: (random) => planningPlayer(rules, Meter.start(budget), { width: 2, patience: 3, random }),
      }),
  };
}

export const SPIDER_SOLVERS = {
  'spider-one-suit': solverOf(SPIDER_VARIANTS['spider-one-suit']),
  'spider-two-suits': solverOf(SPIDER_VARIANTS['spider-two-suits']),
  spider: solverOf(SPIDER_VARIANTS.spider),
};
