import { gradeByPlay, type Scale } from '../../classic/simulated-player.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import { KLONDIKE_VARIANTS } from '../index.js';
import type { Klondike } from '../klondike.js';
import { newPlayer } from './player.js';
import { deepen, solve } from './solve.js';
import { spell, stepsOf } from './spell.js';

function solverOf(rules: Klondike, scale: Scale): Solver<ClassicState> {
  return {
    solve: (state, options) => solve(rules, state, options),
    deepen: (state, line, options) => deepen(rules, state, line, options),
    grade: (state, budget) =>
      gradeByPlay(rules, state, {
        ...scale,
        ...budget,
        newPlayer: (random) => newPlayer(rules, random),
      }),
    underAutoHome: (state, line) => spell(rules, state, stepsOf(rules, state, line), true),
  };
}

export const KLONDIKE_SOLVERS = {
  klondike: solverOf(KLONDIKE_VARIANTS.klondike, { games: 11, winsForEasy: 10 }),
  'klondike-three': solverOf(KLONDIKE_VARIANTS['klondike-three'], { games: 9 }),
};
