// How hard a winnable deal is to play. Nobody has timed people on these deals, so this is a proxy, made of two
// things that they run into: natural moves that lose, and how much trying a win takes.
import {
  apply,
  type Board,
  legalMoves,
  type Rules,
  VARIANT_IDS,
  type VariantId,
  VARIANTS,
} from '../engine/index.js';
import { costOf } from './best-guess.js';
import { startFinder } from './schedule.js';
import { Meter } from './meter.js';
import { seededRandom } from './random.js';
import { Layout } from './search/layout.js';
import { jittered, weightsFor } from './search/weights.js';
import type { Budget, Difficulty } from './types.js';

type GradeOptions = Pick<Budget, 'shouldStop' | 'megabytes'>;

const PLAYERS = 8;
const OPENING_MOVES = 5;
const POSITIONS_EACH = 8000;
/** A lost opening counts as this many positions: worse than any search that was merely cut short. */
const LOSS_PENALTY = POSITIONS_EACH * 4;

/** The hardness at which medium and hard begin. `npm run bench:solver -- difficulty` fits them. */
const THRESHOLDS: Record<VariantId, [medium: number, hard: number]> = {
  'streets-and-alleys': [11.19, 13.53],
  'penelopes-web': [13.47, 14.72],
  'beleaguered-castle': [9.81, 12.5],
  stronghold: [9.72, 11.61],
  fastness: [9.03, 9.61],
  siegecraft: [8.89, 10.26],
  citadel: [8.48, 10.18],
};

/** For a board known to be winnable. The same board always gets the same grade. */
export function grade(rules: Rules, board: Board, options: GradeOptions = {}): Difficulty {
  return difficultyOf(rules, hardness(rules, board, options));
}

export function difficultyOf(rules: Rules, score: number): Difficulty {
  const [medium, hard] = THRESHOLDS[variantOf(rules)];
  return score < medium ? 'easy' : score < hard ? 'medium' : 'hard';
}

/**
 * Several players with different tastes each open with moves that look good, without thinking ahead, and then
 * search for a win. Hardness is the mean of the binary logarithms of their efforts.
 */
export function hardness(rules: Rules, board: Board, { shouldStop, megabytes }: GradeOptions = {}): number {
  const meter = Meter.start({ shouldStop, megabytes });
  const random = seededRandom(1);
  let total = 0;
  for (let player = 0; player < PLAYERS && !meter.isSpent(); player++) {
    const layout = new Layout(rules, openNaturally(rules, board, random));
    const search = startFinder(layout, jittered(weightsFor(rules), random), meter.memory);
    const progress = meter.run(search, POSITIONS_EACH);
    total += Math.log2(progress === 'exhausted' ? LOSS_PENALTY : Math.max(1, search.positions));
    search.release();
  }
  return total / PLAYERS;
}

/** Each move is one of the two that look best. */
function openNaturally(rules: Rules, start: Board, random: () => number): Board {
  let board = start;
  for (let count = 0; count < OPENING_MOVES; count++) {
    const choices = legalMoves(rules, board)
      .map((move) => apply(board, move))
      .map((next) => ({ next, cost: costOf(rules, next) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 2);
    board = choices[Math.floor(random() * choices.length)]?.next ?? board;
  }
  return board;
}

/** Rules that no variant has are graded like Streets and Alleys. */
function variantOf(rules: Rules): VariantId {
  const names = ['cells', 'emptyColumn', 'runs', 'takeBack', 'foundationStart'] as const;
  return (
    VARIANT_IDS.find((id) => names.every((name) => VARIANTS[id][name] === rules[name])) ??
    'streets-and-alleys'
  );
}
