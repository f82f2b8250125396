// A first win sorts everything that it can before each deal. A beam that counts its moves leaves more to the deals,
// which join runs for nothing, and wins in about a quarter fewer. The dearer a move, the less often it wins at all.
import type { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import type { ClassicState } from '../../classic/state.js';
import type { Spider } from '../spider.js';
import { tryBeam } from './beam.js';
import type { Step } from './step.js';
import { tidy } from './tidy.js';

/** Tried in turn until one wins. Each is less than a run costs, so a move that joins two is still worth making. */
const MOVE_COSTS = [19, 15, 11, 6];
const WIDTH_WITH_ONE_SUIT = 12;
const PATIENCE = 6;

export function shorten(rules: Spider, state: ClassicState, win: Step[], meter: Meter): Step[] {
  const width = WIDTH_WITH_ONE_SUIT * rules.suitCount ** 2;
  const random = seededRandom(1);
  for (const moveCost of MOVE_COSTS) {
    if (meter.isSpent()) break;
    const { cost, steps } = tryBeam(state, meter, { width, patience: PATIENCE, random, moveCost });
    if (cost === 0) return tidy(state, steps.length < win.length ? steps : win, meter.memory);
  }
  return tidy(state, win, meter.memory);
}
