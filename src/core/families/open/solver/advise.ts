import { apply, type Board, type Move, positionKey, type Rules } from '../index.js';
import { bestGuess } from './best-guess.js';
import type { Step } from './codes.js';
import { decide, type Decision } from './decide.js';
import { Meter } from '../../../search/meter.js';
import { finishLine } from './solve.js';
import type { Advice, AdviseOptions, Rescue } from './types.js';

/** What the search for a rescue leaves of the budget, for shortening its line. */
const RESCUE_SHARE = 0.9;
/** What one earlier position may take of the rest. */
const PROBE_SHARE = 0.4;

/** Solves the position after `played`, and if that is lost, finds how far back the game could still be won. */
export function advise(
  rules: Rules,
  start: Board,
  played: readonly Move[],
  options: AdviseOptions = {},
): Advice {
  const meter = Meter.start(options);
  const boards = [start];
  for (const move of played) boards.push(apply(boards[boards.length - 1], move));
  const board = boards[played.length];

  const lost: Decision = { verdict: 'unwinnable', steps: [] };
  const { verdict, steps } = options.isLost ? lost : decide(rules, board, meter);
  return {
    verdict,
    moves: verdict === 'winnable' ? finishLine(rules, board, steps, meter, options.quick) : null,
    bestMove: verdict === 'unknown' ? bestGuess(rules, board, steps, boards.map(positionKey)) : null,
    rescue: verdict === 'unwinnable' ? findRescue(rules, boards, meter, options) : null,
    positions: meter.positions,
  };
}

/**
 * Whatever follows a lost position is lost, so a game is winnable up to some ply and lost after it, and halving
 * finds that ply. A position left undecided is passed over like a lost one: only a proved win is ever offered.
 */
function findRescue(rules: Rules, boards: Board[], meter: Meter, options: AdviseOptions): Rescue | null {
  const search = meter.part(RESCUE_SHARE);
  let won = options.winnableAtPly ?? -1;
  let lost = boards.length - 1;
  let line: Step[] | null = null;
  while (lost - won > 1 && !search.isSpent()) {
    const ply = (won + lost) >> 1;
    const { verdict, steps } = decide(rules, boards[ply], search.part(lost - won > 2 ? PROBE_SHARE : 1));
    if (verdict === 'winnable') [won, line] = [ply, steps];
    else lost = ply;
  }
  if (!line) return null;
  return {
    undoSteps: boards.length - 1 - won,
    moves: finishLine(rules, boards[won], line, meter, options.quick),
  };
}
