import type { Move } from '../../../cards/move.js';
import { columnPile } from '../../../cards/piles.js';
import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import type { Verdict } from '../../../search/verdict.js';
import { proved, provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { DeepenOptions, ShortLine, Solution, SolveOptions } from '../../solver.js';
import { DRAW, type GolfFamily } from '../golf-family.js';
import { GolfSearch, type Play } from './search.js';
import { GolfTable, PeaksTable } from './table.js';

/** Enough to prove nearly every deal's shortest win. */
const DEEP_POSITIONS = 5_000_000;

export function solve(rules: GolfFamily, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const { verdict, line } = decide(rules, state, meter);
  const moves = verdict === 'winnable' && !options.quick ? shorten(rules, state, line, meter).moves : line;
  return provedSolution(rules, state, meter, verdict, moves);
}

export function deepen(
  rules: GolfFamily,
  state: ClassicState,
  line: readonly Move[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine {
  const meter = Meter.start(budget).part(1, DEEP_POSITIONS * effort);
  const { moves, isShortest } = shorten(rules, state, [...line], meter);
  return { moves: proved(rules, state, moves), isShortest };
}

/**
 * Wins differ in length only by their draws. So the game is searched again with one card less of the stock than the
 * last win took, until it is lost: that win is then a shortest one.
 */
function shorten(rules: GolfFamily, state: ClassicState, moves: Move[], meter: Meter): ShortLine {
  const drawn = moves.filter(({ card }) => card === 'stock').length;
  if (drawn === 0 || meter.isSpent()) return { moves, isShortest: drawn === 0 };
  const { verdict, line } = decide(rules, { ...state, stock: state.stock.slice(0, drawn - 1) }, meter);
  if (verdict === 'winnable') return shorten(rules, state, line, meter);
  return { moves, isShortest: verdict === 'unwinnable' };
}

function decide(rules: GolfFamily, state: ClassicState, meter: Meter): { verdict: Verdict; line: Move[] } {
  const table = rules.rows ? new PeaksTable(state) : new GolfTable(state);
  const search = new GolfSearch(rules, state, table, meter.memory);
  const decision = { verdict: verdictOf(meter.run(search, Infinity)), line: toMoves(state, search.line()) };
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
