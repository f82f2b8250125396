import type { Meter } from '../../../../search/meter.js';
import { canAutoComplete, type OpenState, type Variant } from '../../engine.js';
import type { Hop } from '../codes.js';
import { Beam, type BeamOptions } from './beam.js';
import { BEAM_WEIGHTS } from './tuned-weights.js';
import { beamWeightsOf } from './weights.js';

export interface BeamResult {
  /** A win of fewer moves than `toBeat`, if it found one. */
  hops: Hop[] | null;
  /** Proved: no win takes fewer. */
  fewestMoves: number;
}

export function runBeam(
  rules: Variant,
  board: OpenState,
  options: Omit<BeamOptions, 'weights'>,
  meter: Meter,
): BeamResult {
  if (canAutoComplete(board)) return { hops: null, fewestMoves: 0 };
  const beam = new Beam(
    rules,
    board,
    { ...options, weights: beamWeightsOf(BEAM_WEIGHTS[rules.id]) },
    meter.memory,
  );
  const progress = meter.run(beam, Infinity);
  beam.release();
  const hops = progress === 'won' ? beam.line() : null;
  const hasFinished = progress === 'won' || progress === 'exhausted';
  const fewestMoves = hasFinished ? Math.min(hops?.length ?? options.toBeat, beam.layers.leastDropped) : 0;
  return { hops, fewestMoves };
}
