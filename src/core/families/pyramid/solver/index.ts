import { gradeByPlay } from '../../classic/simulated-player.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import { PYRAMID_VARIANTS } from '../index.js';
import { casualPlayer } from './player.js';
import { deepen, solve } from './solve.js';

const GAMES_TO_GRADE = 15;
const rules = PYRAMID_VARIANTS.pyramid;

const pyramid: Solver<ClassicState> = {
  solve: (state, options) => solve(rules, state, options),
  deepen: (state, line, options) => deepen(rules, state, line, options),
  grade: (state, budget) =>
    gradeByPlay(rules, state, { ...budget, games: GAMES_TO_GRADE, newPlayer: casualPlayer }),
};

export const PYRAMID_SOLVERS = { pyramid };
