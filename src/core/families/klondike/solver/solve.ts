import type { Move } from '../../../cards/move.js';
import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import { proved, provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { DeepenOptions, ShortLine, Solution, SolveOptions } from '../../solver.js';
import type { Klondike } from '../klondike.js';
import { Beam, type Style } from './beam.js';
import type { Step } from './codes.js';
import { DecidingSearch } from './deciding-search.js';
import { DrawOneSearch } from './draw-one-search.js';
import { Layout } from './layout.js';
import { spell, stepsOf } from './spell.js';
import { tidy } from './tidy.js';

/** Narrow enough for a hint. A wider beam finds shorter lines, in proportionally more time. */
const HINT_STYLE: Style = { width: 60, stockCost: 8, outCost: 2 };
/** Which costs find the shortest line differs from deal to deal, so several beams do better than one wider one. */
const DEEP_STYLES: Style[] = [
  { width: 400, stockCost: 4, outCost: 2 },
  { width: 400, stockCost: 12, outCost: 2 },
  { width: 400, stockCost: 2, outCost: 1 },
  { width: 400, stockCost: 8, outCost: 2 },
];

export function solve(rules: Klondike, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const layout = new Layout(state, rules.drawSize);
  const drawOne = new DrawOneSearch(layout, meter.memory);
  const search = new DecidingSearch(layout, drawOne, meter.memory);
  const verdict = verdictOf(meter.run(search, Infinity));
  const found = verdict === 'unwinnable' ? [] : search.line();
  search.release();
  const steps =
    verdict === 'winnable' && !options.quick ? shorten(layout, found, HINT_STYLE, drawOne, meter) : found;
  drawOne.release();
  return provedSolution(rules, state, meter, verdict, spell(rules, state, steps));
}

export function deepen(
  rules: Klondike,
  state: ClassicState,
  line: readonly Move[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine {
  const meter = Meter.start(budget);
  const layout = new Layout(state, rules.drawSize);
  const drawOne = new DrawOneSearch(layout, meter.memory);
  let best = line;
  for (const style of DEEP_STYLES) {
    const known = stepsOf(rules, state, best);
    const steps = shorten(layout, known, { ...style, width: style.width * effort }, drawOne, meter);
    const found = spell(rules, state, steps);
    if (found.length < best.length) best = found;
  }
  drawOne.release();
  const moves = proved(rules, state, best);
  return { moves, isShortest: moves.length === fewestMoves(rules, state) };
}

/** A move turns up one card at most. In draw three, each card of the stock must also be drawn and played. */
function fewestMoves({ drawSize }: Klondike, { faceDown, stock, waste }: ClassicState): number {
  const stockMoves = drawSize === 1 ? 0 : Math.ceil(stock.length / drawSize) + stock.length + waste.length;
  return faceDown.flat().length + stockMoves;
}

function shorten(
  layout: Layout,
  line: readonly Step[],
  style: Style,
  drawOne: DrawOneSearch,
  meter: Meter,
): readonly Step[] {
  const known = tidy(layout, line);
  const beam = new Beam(layout, known, style, drawOne, meter.memory);
  const shorter = !meter.isSpent() && meter.run(beam, Infinity) === 'won' ? tidy(layout, beam.line()) : known;
  beam.release();
  return shorter;
}
