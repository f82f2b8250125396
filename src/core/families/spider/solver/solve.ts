// Beams of doubling width look for a win, and between them an exhaustive search goes on looking for a proof.
import { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import type { Verdict } from '../../../search/verdict.js';
import { provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solution, SolveOptions } from '../../solver.js';
import { COLUMNS } from '../moves.js';
import type { Spider } from '../spider.js';
import { tryBeam } from './beam.js';
import { ExhaustiveSearch } from './exhaustive.js';
import { movesOf } from './line.js';
import { shorten } from './shorten.js';
import type { Step } from './step.js';

const FIRST_WIDTH = 8;
const BEAMS = 13;
const PATIENCE = 12;
/**
 * The exhaustive search's turn, in positions for each unit of the beam's width, by the deals that are left. A beam
 * from the opening takes about 600.
 */
const PROOF_EFFORT = [600, 150, 20, 20, 20, 20];

/** Under `unknown`, the steps lead to the cheapest position that a beam reached. */
interface Finding {
  verdict: Verdict;
  steps: Step[];
}

export function solve(rules: Spider, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const { verdict, steps } = decide(state, meter);
  const line = verdict === 'winnable' && !options.quick ? shorten(rules, state, steps, meter) : steps;
  return provedSolution(rules, state, meter, verdict, movesOf(rules, state, line));
}

function decide(state: ClassicState, meter: Meter): Finding {
  const random = seededRandom(1);
  const effort = PROOF_EFFORT[state.stock.length / COLUMNS];
  const exhaustive = new ExhaustiveSearch(state, meter.memory);
  let canProve = true;
  let best = { cost: Infinity, steps: [] as Step[] };
  try {
    for (let left = BEAMS, width = FIRST_WIDTH; left > 0 && !meter.isSpent(); left--) {
      const beam = tryBeam(state, meter, { width, patience: PATIENCE, random });
      if (beam.cost === 0) return { verdict: 'winnable', steps: beam.steps };
      if (beam.cost < best.cost) best = beam;
      if (canProve) {
        const progress = meter.run(exhaustive, left === 1 ? Infinity : width * effort);
        if (progress === 'won') return { verdict: 'winnable', steps: exhaustive.line() };
        if (progress === 'exhausted') return { verdict: 'unwinnable', steps: [] };
        canProve = progress === 'searching';
        if (!canProve) exhaustive.release();
      }
      width *= beam.ranOutOfMemory ? 0.5 : 2;
    }
    return { verdict: 'unknown', steps: best.steps };
  } finally {
    exhaustive.release();
  }
}
