import { Meter } from '../../../search/meter.js';
import type { DeepenOptions, ShortLine, Solution, SolveOptions } from '../../solver.js';
import type { OpenMove, OpenState, Variant } from '../engine.js';
import { bestGuess } from './best-guess.js';
import type { Hop } from './codes.js';
import { decide } from './decide.js';
import { shorten } from './line/shorten.js';
import { tidy } from './line/tidy.js';
import { toHops, toProvedMoves } from './line/to-moves.js';

/** For a hint, which must be quick. Where cards move singly a plan takes more moves to pay off, and so a wider beam. */
const HINT_EFFORT = { runs: { widths: [18], patience: 1 }, singly: { widths: [50], patience: 3 } };
/** The positions that each beam of the search for par may expand. */
const PAR_POSITIONS = [10_000, 100_000];
const PAR_PATIENCE = 12;

/** Decides a board. With no limit on time the answer is the same on every run. */
export function solve(
  rules: Variant,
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
function finishLine(rules: Variant, board: OpenState, hops: Hop[], meter: Meter, quick = false): OpenMove[] {
  const tidied = tidy(rules, board, hops);
  const effort = rules.runs ? HINT_EFFORT.runs : HINT_EFFORT.singly;
  return toProvedMoves(rules, board, quick ? tidied : shorten(rules, board, tidied, effort, meter).hops);
}

/** The search for par: the same as for a hint's line, with far wider beams. */
export function deepen(
  rules: Variant,
  board: OpenState,
  line: readonly OpenMove[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine & { moves: OpenMove[] } {
  const known = tidy(rules, board, toHops(board, line));
  const widths = PAR_POSITIONS.map((positions) => Math.ceil((effort * positions) / known.length));
  const { hops, isShortest } = shorten(
    rules,
    board,
    known,
    { widths, patience: PAR_PATIENCE },
    Meter.start(budget),
  );
  return { moves: toProvedMoves(rules, board, hops), isShortest };
}
