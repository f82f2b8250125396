import fc from 'fast-check';
import { isWinningLine, numberedDeal } from '../families/play.js';
import { SOLVERS } from '../families/solvers.js';
import { VARIANTS } from '../families/variants.js';
import { joinLine, statesAlong } from './known-line.js';

const rules = VARIANTS.fastness;
const start = numberedDeal(rules, 4);
const line = { start, moves: SOLVERS.fastness.solve(start, { quick: true }).moves };

test('a line is joined at any of its positions, whatever the order of the columns and cells', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
  fc.assert(
    fc.property(fc.nat(line.moves.length), order, (ply, indexes) => {
      const { columns, cells, foundations } = statesAlong(rules, line)[ply];
      const shuffled = {
        columns: indexes.map((index) => columns[index]),
        cells: cells.toReversed(),
        foundations,
      };
      const rest = joinLine(rules, line, shuffled);
      expect(rest.length).toBeLessThanOrEqual(line.moves.length - ply);
      expect(isWinningLine(rules, shuffled, rest)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a position off the line joins nothing', () => {
  expect(joinLine(rules, line, numberedDeal(rules, 5))).toBeNull();
});

test('a stored line that does not win is not passed on', () => {
  expect(joinLine(rules, { start, moves: line.moves.slice(0, 5) }, start)).toBeNull();
});
