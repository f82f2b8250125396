// Beams of doubling width look for a win, and between them an exhaustive search goes on looking for a proof.
import { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import type { Verdict } from '../../../search/verdict.js';
import { provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solution, SolveOptions } from '../../solver.js';
import type { Spider } from '../spider.js';
import { tryBeam } from './beam.js';
import { ExhaustiveSearch } from './exhaustive.js';
import { movesOf } from './line.js';
import type { Step } from './step.js';
import { tidy } from './tidy.js';

const FIRST_WIDTH = 8;
const LAST_WIDTH = 1 << 15;
const PATIENCE = 12;
/** The exhaustive search's positions for each unit of a beam's width, by the deals left. A beam takes about 500. */
const PROOF_EFFORT = [400, 100, 20, 20, 20, 20];

interface Finding {
  verdict: Verdict;
  steps: Step[];
}

export function solve(rules: Spider, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const { verdict, steps } = decide(state, meter);
  const line = verdict === 'winnable' && !options.quick ? shorten(state, steps, meter) : steps;
  return provedSolution(rules, state, meter, verdict, movesOf(rules, state, line));
}

function decide(state: ClassicState, meter: Meter): Finding {
  const random = seededRandom(1);
  const exhaustive = new ExhaustiveSearch(state, meter.memory);
  let effort = PROOF_EFFORT[state.stock.length / 10];
  let best = { cost: Infinity, steps: [] as Step[] };
  try {
    for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
      const beam = tryBeam(state, meter, { width, patience: PATIENCE, random });
      if (beam.cost === 0) return { verdict: 'winnable', steps: beam.steps };
      if (beam.cost < best.cost) best = beam;
      if (meter.isSpent()) break;
      if (effort === 0) continue;
      const progress = meter.run(exhaustive, width === LAST_WIDTH ? Infinity : width * effort);
      if (progress === 'won') return { verdict: 'winnable', steps: exhaustive.line() };
      if (progress === 'exhausted') return { verdict: 'unwinnable', steps: [] };
      if (progress === 'full') {
        exhaustive.release();
        effort = 0;
      }
    }
    return { verdict: 'unknown', steps: best.steps };
  } finally {
    exhaustive.release();
  }
}

function shorten(state: ClassicState, steps: Step[], meter: Meter): Step[] {
  return tidy(state, steps, meter.memory);
}
