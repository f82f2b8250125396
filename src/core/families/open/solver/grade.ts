// How hard a winnable deal is to play. Nobody has timed people on these deals, so this is a proxy, made of two
// things that they run into: natural moves that lose, and how much trying a win takes.
import type { Budget } from '../../../search/budget.js';
import { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import type { Difficulty } from '../../../search/verdict.js';
import { apply, type OpenState, legalMoves, type Variant, type VariantId } from '../engine.js';
import { costOf } from './best-guess.js';
import { playerWeightsFor } from './player-weights.js';
import { startPlayerSearch } from './schedule.js';
import { Layout } from './search/layout.js';
import { jittered } from './search/weights.js';

type GradeOptions = Pick<Budget, 'shouldStop' | 'megabytes'>;

const PLAYERS = 8;
const POSITIONS_EACH = 8000;
/** A lost opening counts as this many positions: worse than any search that was merely cut short. */
const LOSS_PENALTY = POSITIONS_EACH * 4;

interface Scale {
  /** Fewer where five careless moves lose most deals for every player, which would leave nothing to tell them apart. */
  openingMoves: number;
  /** The hardness at which each of these levels begins. `npm run bench:solver -- difficulty` fits them. */
  medium: number;
  hard: number;
}

const SCALES: Record<VariantId, Scale> = {
  'streets-and-alleys': { openingMoves: 5, medium: 11.19, hard: 13.53 },
  'penelopes-web': { openingMoves: 5, medium: 13.47, hard: 14.72 },
  'beleaguered-castle': { openingMoves: 5, medium: 9.81, hard: 12.5 },
  stronghold: { openingMoves: 5, medium: 9.72, hard: 11.61 },
  fastness: { openingMoves: 5, medium: 9.03, hard: 9.61 },
  siegecraft: { openingMoves: 5, medium: 8.89, hard: 10.26 },
  citadel: { openingMoves: 5, medium: 8.48, hard: 10.18 },
  freecell: { openingMoves: 5, medium: 8.96, hard: 9.83 },
  'bakers-game': { openingMoves: 2, medium: 9.3, hard: 11.42 },
  forecell: { openingMoves: 5, medium: 11.2, hard: 12.8 },
  'eight-off': { openingMoves: 5, medium: 8.71, hard: 10.29 },
  'seahaven-towers': { openingMoves: 5, medium: 10.79, hard: 14.13 },
  'bakers-dozen': { openingMoves: 5, medium: 9.86, hard: 11.08 },
  somerset: { openingMoves: 5, medium: 10.64, hard: 13.0 },
  fortress: { openingMoves: 2, medium: 8.67, hard: 12.11 },
};

/** For a board known to be winnable. The same board always gets the same grade. */
export function grade(variant: Variant, board: OpenState, options: GradeOptions = {}): Difficulty {
  return difficultyOf(variant, hardness(variant, board, options));
}

export function difficultyOf({ id }: Variant, score: number): Difficulty {
  const { medium, hard } = SCALES[id];
  return score < medium ? 'easy' : score < hard ? 'medium' : 'hard';
}

/**
 * Several players with different tastes each open with moves that look good, without thinking ahead, and then
 * search for a win. Hardness is the mean of the binary logarithms of their efforts.
 */
export function hardness(
  rules: Variant,
  board: OpenState,
  { shouldStop, megabytes }: GradeOptions = {},
): number {
  const meter = Meter.start({ shouldStop, megabytes });
  const random = seededRandom(1);
  let total = 0;
  for (let player = 0; player < PLAYERS && !meter.isSpent(); player++) {
    const layout = new Layout(rules, openNaturally(rules, board, random));
    const search = startPlayerSearch(layout, jittered(playerWeightsFor(rules), random), meter.memory);
    const progress = meter.run(search, POSITIONS_EACH);
    total += Math.log2(progress === 'exhausted' ? LOSS_PENALTY : Math.max(1, search.positions));
    search.release();
  }
  return total / PLAYERS;
}

/** Each move is one of the two that look best. */
function openNaturally(rules: Variant, start: OpenState, random: () => number): OpenState {
  let board = start;
  for (let count = 0; count < SCALES[rules.id].openingMoves; count++) {
    const choices = legalMoves(rules, board)
      .map((move) => apply(board, move))
      .map((next) => ({ next, cost: costOf(rules, next, playerWeightsFor(rules)) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 2);
    board = choices[Math.floor(random() * choices.length)]?.next ?? board;
  }
  return board;
}
