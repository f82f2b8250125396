import type { Meter } from '../../../../search/meter.js';
import { seededRandom } from '../../../../search/random.js';
import type { OpenState, Variant } from '../../engine.js';
import { runBeam } from '../beam/run-beam.js';
import type { Hop } from '../codes.js';
import { polish } from './polish.js';
import { tidy } from './tidy.js';

export interface Effort {
  /** One beam is run at each width. */
  widths: readonly number[];
  /** Polishing stops after this many passes in a row that gain nothing. */
  patience: number;
}

/** Bounds each bout of polishing. A pass costs the square of the line's length. */
const POLISH_BUDGET = 1_000_000;

/** Each beam looks for a shorter win, and the best so far is then polished. It returns what it has when the meter is spent. */
export function shorten(
  rules: Variant,
  board: OpenState,
  hops: Hop[],
  { widths, patience }: Effort,
  meter: Meter,
): { hops: Hop[]; isShortest: boolean } {
  const random = seededRandom(1);

  function polished(start: Hop[]): Hop[] {
    let line = start;
    for (let idle = 0, left = POLISH_BUDGET; idle < patience && left > 0 && !meter.isSpent();) {
      const next = tidy(rules, board, polish(rules, board, line, random));
      left -= line.length ** 2;
      idle = next.length < line.length ? 0 : idle + 1;
      line = next;
    }
    return line;
  }

  let best = hops;
  for (const width of widths) {
    const { hops: found, fewestMoves } = runBeam(
      rules,
      board,
      { width, toBeat: best.length, known: best },
      meter,
    );
    best = found ?? best;
    if (best.length > fewestMoves) best = polished(best);
    if (best.length === fewestMoves) return { hops: best, isShortest: true };
  }
  return { hops: best, isShortest: false };
}
