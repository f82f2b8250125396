import fc from 'fast-check';
import { endgame } from '../../../test/support/boards.js';
import type { Board } from '../../core/cards/board.js';
import { numberedDeal } from '../../core/families/play.js';
import { VARIANT_IDS, VARIANTS } from '../../core/families/variants.js';
import { isSameDeal, layoutMarks } from './layout-marks.js';

const matches = (a: Board, b: Board) => isSameDeal(layoutMarks(a), layoutMarks(b));
const anyDeal = fc.record({
  variant: fc.constantFrom(...VARIANT_IDS),
  number: fc.integer({ min: 1, max: 1e6 }),
});

test('a deal is recognised with its columns shuffled, its suits swapped and, in an open game, two moves played', () => {
  const choices = fc.array(fc.nat(), { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(anyDeal, choices, fc.nat(7), ({ variant, number }, moves, turn) => {
      const rules = VARIANTS[variant];
      const deal = numberedDeal(rules, number);
      let state = deal;
      for (const choice of rules.hidesCards ? [] : moves) {
        const legal = rules.moves(rules.view(state));
        if (legal.length > 0) state = rules.apply(state, legal[choice % legal.length]).state;
      }
      const board = rules.view(state);
      const shuffled = (piles) => [...piles.slice(turn), ...piles.slice(0, turn).reverse()];
      const columns = shuffled(board.columns).map((column) =>
        column.map((card) => card[0] + { C: 'S', S: 'C', D: 'H', H: 'D' }[card[1]]),
      );
      expect(matches({ ...board, columns, faceDown: shuffled(board.faceDown) }, rules.view(deal))).toBe(true);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('two late positions are not taken for each other because both have built sequences', () => {
  const built = ['KS QH JS TH', 'QS JH TS 9H', 'JC TD 9C 8D'];
  const late = (last) => VARIANTS.freecell.view(endgame([...built, last]) as any);
  expect([matches(late('7S KD'), late('8S QD')), matches(late('7S KD'), late('7C KH'))]).toEqual([
    false,
    true,
  ]);
});

test.each(VARIANT_IDS)('no two of 150 %s deals are taken for each other', (variant) => {
  const rules = VARIANTS[variant];
  const marks = Array.from({ length: 150 }, (_, index) =>
    layoutMarks(rules.view(numberedDeal(rules, index + 1))),
  );
  expect(marks.filter((one, index) => marks.slice(0, index).some((other) => isSameDeal(one, other)))).toEqual(
    [],
  );
});
