import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import { SPIDER_VARIANTS } from '../index.js';
import type { Spider } from '../spider.js';
import { deepen } from './deepen.js';
import { grade } from './grade.js';
import { solve } from './solve.js';

function solverOf(rules: Spider): Solver<ClassicState> {
  return {
    solve: (state, options) => solve(rules, state, options),
    deepen: (state, line, options) => deepen(rules, state, line, options),
    grade: (state, budget) => grade(rules, state, budget),
  };
}

export const SPIDER_SOLVERS = {
  'spider-one-suit': solverOf(SPIDER_VARIANTS['spider-one-suit']),
  'spider-two-suits': solverOf(SPIDER_VARIANTS['spider-two-suits']),
  spider: solverOf(SPIDER_VARIANTS.spider),
};
