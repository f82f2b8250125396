import type { OpenState, OpenMove, Rules } from '../engine.js';
import { bestGuess } from './best-guess.js';
import type { Hop } from './codes.js';
import { decide } from './decide.js';
import { shorten } from './line/shorten.js';
import { tidy } from './line/tidy.js';
import { toProvedMoves } from './line/to-moves.js';
import { Meter } from '../../../search/meter.js';
import type { Solution, SolveOptions } from '../../solver.js';

/** Decides a board. With no limit on time the answer is the same on every run. */
export function solve(
  rules: Rules,
  board: OpenState,
  options: SolveOptions = {},
): Solution & { moves: OpenMove[] | null } {
  const meter = Meter.start(options);
  const { verdict, hops } = decide(rules, board, meter);
  return {
    verdict,
    moves: verdict === 'winnable' ? finishLine(rules, board, hops, meter, options.quick) : null,
    bestMove: verdict === 'unknown' ? bestGuess(rules, board, hops) : null,
    positions: meter.positions,
  };
}

/** Turns a search's winning line into one fit for a player, and proves it. */
function finishLine(rules: Rules, board: OpenState, hops: Hop[], meter: Meter, quick = false): OpenMove[] {
  const tidied = tidy(rules, board, hops);
  return toProvedMoves(rules, board, quick ? tidied : shorten(rules, board, tidied, meter));
}
