import fc from 'fast-check';
import { isWinningLine, numberedDeal, VARIANTS } from '../../core/families/open/index.js';
import { solve } from '../../core/families/open/solver/index.js';
import { boardsAlong, joinLine } from './known-line.js';

const rules = VARIANTS.fastness;
const board = numberedDeal(rules, 4);
const line = { board, moves: solve(rules, board, { quick: true }).moves };

test('a line is joined at any of its positions, whatever the order of the columns and cells', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
  fc.assert(
    fc.property(fc.nat(line.moves.length), order, (ply, indexes) => {
      const { columns, cells, foundations } = boardsAlong(line)[ply];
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
  expect(joinLine(rules, { board, moves: line.moves.slice(0, 5) }, board)).toBeNull();
});
