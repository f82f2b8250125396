import type { OpenState, Rules } from '../../engine.js';
import type { Hop } from '../codes.js';
import type { Meter } from '../../../../search/meter.js';
import { playerWeightsFor } from '../player-weights.js';
import { seededRandom } from '../../../../search/random.js';
import { startShortLineSearch } from '../schedule.js';
import { Layout } from '../search/layout.js';
import { jittered } from '../search/weights.js';
import { polish } from './polish.js';
import { tidy } from './tidy.js';

/** What a move costs in each fresh search. The more it costs, the shorter the line and the slower the search. */
const DEPTH_WEIGHTS = [12, 20, 30];
const POSITIONS_EACH = 25_000;
/** Polishing stops after this many passes in a row that gain nothing. */
const PATIENCE = 12;
/** Bounds all the polishing for one board. A pass costs the square of the line's length. */
const POLISH_BUDGET = 1_000_000;

/** Searches again for shorter wins, then polishes the best. It returns what it has when the meter is spent. */
export function shorten(rules: Rules, board: OpenState, hops: Hop[], meter: Meter): Hop[] {
  const random = seededRandom(1);
  const layout = new Layout(rules, board);
  let polishLeft = POLISH_BUDGET;

  function polished(start: Hop[], patience: number): Hop[] {
    let line = start;
    for (let idle = 0; idle < patience && polishLeft > 0 && !meter.isSpent();) {
      const next = tidy(rules, board, polish(rules, board, line, random));
      polishLeft -= line.length ** 2;
      idle = next.length < line.length ? 0 : idle + 1;
      line = next;
    }
    return line;
  }

  let best = polished(hops, 1);
  for (const depth of DEPTH_WEIGHTS) {
    if (best.length <= 1 || meter.isSpent()) break;
    const weights = { ...jittered(playerWeightsFor(rules), random, 0.3), depth };
    const search = startShortLineSearch(layout, weights, meter.memory);
    const found = meter.run(search, POSITIONS_EACH) === 'won' ? search.line() : null;
    search.release();
    const line = found ? polished(tidy(rules, board, found), 1) : best;
    if (line.length < best.length) best = line;
  }
  return polished(best, PATIENCE);
}
