import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import { provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solution, SolveOptions } from '../../solver.js';
import type { Klondike } from '../klondike.js';
import { Beam } from './beam.js';
import type { Step } from './codes.js';
import { DecidingSearch } from './deciding-search.js';
import { DrawOneSearch } from './draw-one-search.js';
import { Layout } from './layout.js';
import { spell } from './spell.js';
import { tidy } from './tidy.js';

/** Narrow enough for a hint. A wider beam finds shorter lines, in proportionally more time. */
const BEAM_WIDTH = 60;

export function solve(rules: Klondike, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const layout = new Layout(state, rules.drawSize);
  const drawOne = new DrawOneSearch(layout, meter.memory);
  const search = new DecidingSearch(layout, drawOne, meter.memory);
  const verdict = verdictOf(meter.run(search, Infinity));
  const found = verdict === 'unwinnable' ? [] : search.line();
  search.release();
  const steps = verdict === 'winnable' && !options.quick ? shorten(layout, found, drawOne, meter) : found;
  drawOne.release();
  return provedSolution(rules, state, meter, verdict, spell(rules, state, steps));
}

function shorten(
  layout: Layout,
  line: readonly Step[],
  drawOne: DrawOneSearch,
  meter: Meter,
): readonly Step[] {
  const known = tidy(layout, line);
  const beam = new Beam(layout, known, BEAM_WIDTH, drawOne, meter.memory);
  const shorter = !meter.isSpent() && meter.run(beam, Infinity) === 'won' ? tidy(layout, beam.line()) : known;
  beam.release();
  return shorter;
}
