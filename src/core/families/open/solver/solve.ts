import { Meter } from '../../../search/meter.js';
import type { DeepenOptions, ShortLine, Solution, SolveOptions } from '../../solver.js';
import type { OpenMove, OpenState, Variant } from '../engine.js';
import { bestGuess } from './best-guess.js';
import type { Hop } from './codes.js';
import { decide } from './decide.js';
import { type Effort, shorten } from './line/shorten.js';
import { tidy } from './line/tidy.js';
import { toHops, toProvedMoves } from './line/to-moves.js';

/** The positions that each beam of the search for par may expand. Lines of single moves gain most from width. */
const PAR_POSITIONS = { runs: [10_000, 100_000], singleMoves: [20_000, 400_000] };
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
  return toProvedMoves(
    rules,
    board,
    quick ? tidied : shorten(rules, board, tidied, hintEffort(rules), meter).hops,
  );
}

/** A hint must be quick, so the more places a card can go, the narrower its beam. */
function hintEffort({ runs, build, cells }: Variant): Effort {
  if (!runs) return { widths: [50], patience: 3 };
  if (build !== 'any') return { widths: [24], patience: 1 };
  return { widths: [cells > 0 ? 14 : 18], patience: 1 };
}

/** The search for par: the same as for a hint's line, with far wider beams. */
export function deepen(
  rules: Variant,
  board: OpenState,
  line: readonly OpenMove[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine & { moves: OpenMove[] } {
  const known = tidy(rules, board, toHops(board, line));
  const beams = rules.runs ? PAR_POSITIONS.runs : PAR_POSITIONS.singleMoves;
  const widths = beams.map((positions) => Math.ceil((effort * positions) / known.length));
  const { hops, isShortest } = shorten(
    rules,
    board,
    known,
    { widths, patience: PAR_PATIENCE },
    Meter.start(budget),
  );
  return { moves: toProvedMoves(rules, board, hops), isShortest };
}
