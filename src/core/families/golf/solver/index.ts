import type { Budget } from '../../../search/budget.js';
import { seededRandom } from '../../../search/random.js';
import type { Difficulty } from '../../../search/verdict.js';
import { playOut } from '../../classic/simulated-player.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import type { GolfFamily } from '../golf-family.js';
import { GOLF_VARIANTS } from '../index.js';
import { newPlayer, type Taste } from './player.js';
import { deepen, solve } from './solve.js';

interface Grading {
  taste: Taste;
  /** The most cards that a game may leave on the table, and count as nearly won. */
  nearlyCleared: number;
}

const TRIPEAKS_GRADING: Grading = {
  taste: { card: 2, height: 0, linked: 0, end: 0, scarce: 0, miss: 0.5, whim: 0.5 },
  nearlyCleared: 1,
};
const GOLF_GRADING: Grading = {
  taste: { card: -0.5, height: 0.2, linked: -1, end: 1.3, scarce: 1.8, miss: 4, whim: 0.05 },
  nearlyCleared: 2,
};
const GRADING_GAMES = 7;

function solverOf(rules: GolfFamily, grading: Grading): Solver<ClassicState> {
  return {
    solve: (state, options) => solve(rules, state, options),
    deepen: (state, line, options) => deepen(rules, state, line, options),
    grade: (state, budget) => grade(rules, grading, state, budget),
  };
}

/** Easy if the player usually wins, and medium if it usually comes close. Few deals are won only now and then. */
function grade(
  rules: GolfFamily,
  { taste, nearlyCleared }: Grading,
  state: ClassicState,
  { shouldStop }: Budget = {},
): Difficulty {
  const random = seededRandom(1);
  const cardsLeft: number[] = [];
  while (cardsLeft.length < GRADING_GAMES && !shouldStop?.()) {
    const { columns, faceDown } = playOut(rules, state, newPlayer(rules, taste, random));
    cardsLeft.push([...columns, ...faceDown].flat().length);
  }
  const median = cardsLeft.sort((a, b) => a - b)[cardsLeft.length >> 1];
  return median === 0 ? 'easy' : median <= nearlyCleared ? 'medium' : 'hard';
}

export const GOLF_SOLVERS = {
  tripeaks: solverOf(GOLF_VARIANTS.tripeaks, TRIPEAKS_GRADING),
  golf: solverOf(GOLF_VARIANTS.golf, GOLF_GRADING),
};
