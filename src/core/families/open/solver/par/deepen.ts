import { Meter } from '../../../../search/meter.js';
import type { DeepenOptions, ShortLine } from '../../../solver.js';
import type { OpenMove, OpenState, Variant } from '../../engine.js';
import type { Hop } from '../codes.js';
import { tidy } from '../line/tidy.js';
import { toHops, toProvedMoves } from '../line/to-moves.js';
import { Beam } from './beam.js';
import { BEAM_WEIGHTS } from './tuned-weights.js';

const PAR_POSITIONS = 400_000;

export interface Shortened {
  hops: Hop[];
  isShortest: boolean;
}

export function deepen(
  rules: Variant,
  board: OpenState,
  line: readonly OpenMove[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine & { moves: OpenMove[] } {
  const known = tidy(rules, board, toHops(board, line));
  const { hops, isShortest } = shortenByBeam(
    rules,
    board,
    known,
    PAR_POSITIONS * effort,
    Meter.start(budget),
  );
  return { moves: toProvedMoves(rules, board, hops), isShortest };
}

export function shortenByBeam(
  rules: Variant,
  board: OpenState,
  known: Hop[],
  positions: number,
  meter: Meter,
  limit = known.length,
): Shortened {
  if (limit <= 1) return { hops: known, isShortest: true };
  const beam = new Beam(
    rules,
    board,
    { known, limit, positions, weights: BEAM_WEIGHTS[rules.id] },
    meter.memory,
  );
  const progress = meter.run(beam, Infinity);
  beam.release();
  const hops = progress === 'won' ? tidy(rules, board, beam.line()) : known;
  return {
    hops,
    isShortest: (progress === 'won' || progress === 'exhausted') && hops.length <= beam.leastDropped,
  };
}
