import fc from 'fast-check';
import { apply, type Board, legalMoves, numberedDeal, VARIANTS } from '../../core/families/open/index.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { isSameDeal, layoutMarks } from './layout-marks.js';

const matches = (a: Board, b: Board) => isSameDeal(layoutMarks(a), layoutMarks(b));
const anyDeal = fc.record({
  variant: fc.constantFrom(...VARIANT_IDS),
  number: fc.integer({ min: 1, max: 1e6 }),
});

test('a deal is recognised with its columns shuffled, its suits swapped and two moves played', () => {
  const choices = fc.array(fc.nat(), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(anyDeal, choices, fc.nat(7), ({ variant, number }, moves, turn) => {
      const deal = numberedDeal(VARIANTS[variant], number);
      let board = deal;
      for (const choice of moves) {
        const legal = legalMoves(VARIANTS[variant], board);
        if (legal.length > 0) board = apply(board, legal[choice % legal.length]);
      }
      const columns = [...board.columns.slice(turn), ...board.columns.slice(0, turn).reverse()].map(
        (column) => column.map((card) => card[0] + { C: 'S', S: 'C', D: 'H', H: 'D' }[card[1]]),
      );
      expect(matches({ ...board, columns } as Board, deal)).toBe(true);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test.each(VARIANT_IDS)('no two of 150 %s deals are taken for each other', (variant) => {
  const marks = Array.from({ length: 150 }, (_, index) =>
    layoutMarks(numberedDeal(VARIANTS[variant], index + 1)),
  );
  expect(marks.filter((one, index) => marks.slice(0, index).some((other) => isSameDeal(one, other)))).toEqual(
    [],
  );
});
