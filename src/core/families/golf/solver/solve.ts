import type { Move } from '../../../cards/move.js';
import { columnPile } from '../../../cards/piles.js';
import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import type { Verdict } from '../../../search/verdict.js';
import { provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solution, SolveOptions } from '../../solver.js';
import { DRAW, type GolfFamily } from '../golf-family.js';
import { GolfSearch, type Play } from './search.js';
import { GolfTable, PeaksTable } from './table.js';

/**
 * Wins differ in length only by their draws. So unless `quick`, the game is searched again with one card less of the
 * stock than the last win took, until it is lost: that win is then a shortest one.
 */
export function solve(rules: GolfFamily, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const first = decide(rules, state, meter);
  let { plays } = first;
  while (first.verdict === 'winnable' && !options.quick && !meter.isSpent()) {
    const drawn = plays.at(-1)?.drawn;
    const shorter = drawn ? decide(rules, { ...state, stock: state.stock.slice(0, drawn - 1) }, meter) : null;
    if (shorter?.verdict !== 'winnable') break;
    plays = shorter.plays;
  }
  return provedSolution(rules, state, meter, first.verdict, toMoves(state, plays));
}

function decide(rules: GolfFamily, state: ClassicState, meter: Meter): { verdict: Verdict; plays: Play[] } {
  const table = rules.rows ? new PeaksTable(state) : new GolfTable(state);
  const search = new GolfSearch(rules, state, table, meter.memory);
  const decision = { verdict: verdictOf(meter.run(search, Infinity)), plays: search.line() };
  search.release();
  return decision;
}

function toMoves({ columns, faceDown }: ClassicState, plays: readonly Play[]): Move[] {
  const left = columns.map((cards, column) => [...faceDown[column], ...cards]);
  return plays.flatMap(({ column, drawn }, index): Move[] => [
    ...Array<Move>(drawn - (plays[index - 1]?.drawn ?? 0)).fill(DRAW),
    { card: left[column].pop()!, from: columnPile(column), to: 'waste', count: 1 },
  ]);
}
