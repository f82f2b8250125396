import type { Move } from '../../../cards/move.js';
import { columnPile } from '../../../cards/piles.js';
import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import { gradeByPlay } from '../../classic/simulated-player.js';
import { provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import type { Solver } from '../../solver.js';
import { DRAW, type GolfFamily } from '../golf-family.js';
import { GOLF_VARIANTS } from '../index.js';
import { newPlayer } from './player.js';
import { GolfSearch, type Play } from './search.js';
import { GolfTable, PeaksTable, type Table } from './table.js';

const GRADING_GAMES = 15;

function solverOf(rules: GolfFamily, TableOf: new (state: ClassicState) => Table): Solver<ClassicState> {
  return {
    solve(state, options = {}) {
      const meter = Meter.start(options);
      const search = new GolfSearch(rules, state, new TableOf(state), options.quick ?? false, meter.memory);
      const verdict = verdictOf(meter.run(search, Infinity));
      const plays = search.line();
      search.release();
      return provedSolution(rules, state, meter, verdict, toMoves(state, plays));
    },
    grade: (state, budget) =>
      gradeByPlay(rules, state, {
        ...budget,
        games: GRADING_GAMES,
        newPlayer: (random) => newPlayer(rules, random),
      }),
  };
}

function toMoves({ columns, faceDown }: ClassicState, plays: readonly Play[]): Move[] {
  const left = columns.map((cards, column) => [...faceDown[column], ...cards]);
  return plays.flatMap(({ column, drawn }, index): Move[] => [
    ...Array<Move>(drawn - (plays[index - 1]?.drawn ?? 0)).fill(DRAW),
    { card: left[column].pop()!, from: columnPile(column), to: 'waste', count: 1 },
  ]);
}

export const GOLF_SOLVERS = {
  tripeaks: solverOf(GOLF_VARIANTS.tripeaks, PeaksTable),
  golf: solverOf(GOLF_VARIANTS.golf, GolfTable),
};
