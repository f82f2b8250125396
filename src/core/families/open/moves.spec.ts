import fc from 'fast-check';
import { endgame, STUCK } from '../../../../test/support/boards.js';
import { DECK, rankOf, suitOf } from '../../cards/cards.js';
import { reverse } from '../../cards/move.js';
import { MAX_DEAL_NUMBER } from '../../cards/shuffle.js';
import {
  apply,
  autoCompleteMoves,
  canAutoComplete,
  isWinningLine,
  isWon,
  legalMoves,
  numberedDeal,
  resolve,
  VARIANT_IDS,
  VARIANTS,
} from './engine.js';

const streets = VARIANTS['streets-and-alleys'];
const penelope = VARIANTS['penelopes-web'];
const { stronghold, fastness, freecell, forecell, fortress } = VARIANTS;

/** The destination, or the refusal. */
function outcome(rules, board, card, to?) {
  const move = resolve(rules, board, { card, to });
  return move.ok ? move.value.to : move.error;
}

describe('the length of a run', () => {
  const RUN = 'QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS'.split(' ');

  /** A run in column 1, a card in column 2 that takes its last `length` cards, and this much room. */
  function boardWith({ length, emptyColumns, cells }) {
    const target = DECK.find((card) => rankOf(card) === length + 1);
    const fillers = Array.from({ length: 6 - emptyColumns }, () => 'KD');
    return endgame([RUN.join(' '), target, ...fillers], cells);
  }

  const cases = [
    { rules: streets, cells: [], emptyColumns: 0, onto: 1, intoEmpty: null },
    { rules: streets, cells: [], emptyColumns: 1, onto: 2, intoEmpty: 1 },
    { rules: streets, cells: [], emptyColumns: 2, onto: 4, intoEmpty: 2 },
    { rules: streets, cells: [], emptyColumns: 3, onto: 8, intoEmpty: 4 },
    { rules: stronghold, cells: [null], emptyColumns: 0, onto: 2, intoEmpty: null },
    { rules: stronghold, cells: ['KH'], emptyColumns: 1, onto: 2, intoEmpty: 1 },
    { rules: stronghold, cells: [null], emptyColumns: 2, onto: 8, intoEmpty: 4 },
    { rules: fastness, cells: [null, null], emptyColumns: 1, onto: 6, intoEmpty: 3 },
  ];

  test.each(cases)(
    'is $onto with cells $cells and $emptyColumns empty columns',
    ({ rules, onto, intoEmpty, ...room }) => {
      const move = (length, to) => outcome(rules, boardWith({ length, ...room }), RUN.at(-length), to);
      expect([move(onto, 'column-2'), move(onto + 1, 'column-2')]).toEqual(['column-2', 'RUN_TOO_LONG']);
      if (!intoEmpty) return;
      expect([move(intoEmpty, 'column-8'), move(intoEmpty + 1, 'column-8')]).toEqual([
        'column-8',
        'RUN_TOO_LONG',
      ]);
    },
  );

  test("is one in Penelope's Web, however much room there is", () => {
    expect(outcome(penelope, endgame(['QS JS', 'KS']), 'QS', 'column-2')).toBe('CARD_BLOCKED');
  });
});

test.each([
  ['CARD_BLOCKED', streets, endgame(['JS KS QS']), 'JS', 'column-2'],
  ['CARD_BLOCKED', stronghold, endgame(['JS KS QS'], [null]), 'KS', 'cell-1'],
  ['CARD_BLOCKED', penelope, endgame(['QS KS']), 'QH', 'column-1'],
  ['DOES_NOT_FIT', streets, endgame(['QS KS', 'KH']), 'KH', 'column-1'],
  ['DOES_NOT_FIT', streets, endgame(['QS KS']), 'KS', 'foundation'],
  ['DOES_NOT_FIT', streets, endgame(['QS KS']), 'KS', 'column-1'],
  ['DOES_NOT_FIT', fastness, endgame(['QS KS'], ['KH', null]), 'KH', 'cell-2'],
  ['DOES_NOT_FIT', freecell, endgame(['JS QS', 'KC']), 'QS', 'column-2'],
  ['DOES_NOT_FIT', VARIANTS['bakers-game'], endgame(['JS QS', 'KH']), 'QS', 'column-2'],
  ['DOES_NOT_FIT', VARIANTS['bakers-dozen'], endgame(['QS KS']), 'KS', 'column-2'],
  ['CARD_BLOCKED', freecell, endgame(['QS JS', 'KH'], [null]), 'QS', 'column-2'],
  ['RUN_TOO_LONG', forecell, endgame(['QS JH TS', 'KH'], [null, 'KC', 'KD', 'KS']), 'QS', 'column-2'],
  ['KING_REQUIRED', penelope, endgame(['JS KS QS']), 'QS', 'column-2'],
  ['CELL_OCCUPIED', stronghold, endgame(['QS KS'], ['KH']), 'KS', 'cell-1'],
  ['FOUNDATION_IS_FINAL', streets, endgame(['QS KS']), 'KH', 'column-2'],
  ['NO_SUCH_PILE', streets, endgame(['QS KS']), 'KS', 'column-9'],
  ['NO_SUCH_PILE', streets, endgame(['QS KS']), 'KS', 'cell-1'],
  ['NO_DESTINATION', streets, STUCK, 'KS', undefined],
  ['DESTINATION_REQUIRED', penelope, endgame(['QS KS']), 'KH', undefined],
])('refuses with %s (case %#)', (refusal, rules, board, card, to) => {
  expect(outcome(rules, board, card, to)).toBe(refusal);
});

test('nothing wraps from Ace to King', () => {
  expect(outcome(streets, endgame(['AS', 'KH']), 'KH', 'column-1')).toBe('DOES_NOT_FIT');
  expect(outcome(fortress, endgame(['AS', 'KS']), 'KS', 'column-1')).toBe('DOES_NOT_FIT');
  expect(outcome(fortress, endgame(['AS', 'KS']), 'AS', 'column-2')).toBe('DOES_NOT_FIT');
});

test('a click prefers the foundation, then a column to build on, then an empty column, then a cell', () => {
  const click = (columns) => outcome(stronghold, endgame(columns, [null]), 'QS');
  expect(click(['', 'KH', 'QS'])).toBe('foundation');
  expect(click(['', 'JS QS', 'KH', 'KD'])).toBe('column-3');
  expect(click(['QH', '', 'JS QS', ''])).toBe('column-2');
  expect(click(['JS QS', 'QH', 'QD', 'QC', 'JH', 'JD', 'JC', 'TC'])).toBe('cell-1');
});

test('a card comes back from a foundation only until the game is won', () => {
  expect(outcome(penelope, endgame(['QS KS']), 'KH', 'column-2')).toBe('column-2');
  expect(outcome(penelope, endgame([]), 'KH', 'column-2')).toBe('FOUNDATION_IS_FINAL');
  expect(legalMoves(penelope, endgame([]))).toEqual([]);
});

describe('auto complete', () => {
  test('starts when equal ranks touch and ranks are skipped, and sends the lowest card first', () => {
    const board = endgame(['KS KH JS JH', 'QH QS'], ['TS']);
    expect(autoCompleteMoves(board).map(({ card }) => card)).toEqual([
      'TS',
      'JH',
      'JS',
      'QS',
      'QH',
      'KH',
      'KS',
    ]);
    expect(isWinningLine(stronghold, board, [])).toBe(true);
  });

  test('waits while a card lies on a lower one', () => {
    expect(canAutoComplete(endgame(['KS QS', 'QH KH']))).toBe(false);
    expect(isWinningLine(streets, endgame(['KS QS', 'QH KH']), [])).toBe(false);
  });
});

test('a line with an illegal move in it is no proof, though the cards would end up home', () => {
  const board = endgame(['QS KS']);
  expect(isWinningLine(streets, board, [{ card: 'KS', to: 'column-2' }])).toBe(true);
  expect(isWinningLine(streets, board, [{ card: 'KS', to: 'foundation' }])).toBe(false);
});

describe('in positions from random play', () => {
  const positions = fc
    .tuple(
      fc.constantFrom(...VARIANT_IDS),
      fc.integer({ min: 1, max: MAX_DEAL_NUMBER }),
      fc.array(fc.nat(), { maxLength: 200, size: 'max' }),
    )
    .map(([variant, number, choices]) => {
      const rules = VARIANTS[variant];
      let board = numberedDeal(rules, number);
      for (const choice of choices) {
        const moves = legalMoves(rules, board);
        if (moves.length > 0) board = apply(board, moves[choice % moves.length]);
      }
      return { rules, board };
    });
  const assertAlways = (check) => fc.assert(fc.property(positions, check), { seed: 1, numRuns: 120 });

  test('each card is in exactly one place', () => {
    assertAlways(({ board }) => {
      const home = DECK.filter((card) => rankOf(card) <= board.foundations[suitOf(card)]);
      const all: string[] = [...home, ...board.columns.flat(), ...board.cells.filter(Boolean)];
      expect(all.sort()).toEqual(DECK.toSorted());
    });
  });

  test('the listed moves are exactly those that are accepted, so "stuck" never hides a move', () => {
    assertAlways(({ rules, board }) => {
      const piles = [
        'foundation',
        ...board.cells.map((_, index) => `cell-${index + 1}`),
        ...board.columns.map((_, index) => `column-${index + 1}`),
      ];
      const accepted = DECK.flatMap((card) =>
        piles.filter((to) => resolve(rules, board, { card, to }).ok).map((to) => `${card} ${to}`),
      );
      const listed = legalMoves(rules, board).map(({ card, to }) => `${card} ${to}`);
      expect(listed.sort()).toEqual(accepted.sort());
    });
  });

  test('a move is marked `click` exactly when a click plays it', () => {
    assertAlways(({ rules, board }) => {
      for (const { card, to, click } of legalMoves(rules, board))
        expect(click).toBe(outcome(rules, board, card) === to);
    });
  });

  test('a move leaves its board alone, and its reverse restores it', () => {
    assertAlways(({ rules, board }) => {
      const before = JSON.stringify(board);
      for (const move of legalMoves(rules, board))
        expect(apply(apply(board, move), reverse(move))).toEqual(board);
      expect(JSON.stringify(board)).toBe(before);
    });
  });

  test('auto complete wins once the columns are sorted', () => {
    assertAlways(({ rules, board }) => {
      const columns = board.columns.map((column) => column.toSorted((a, b) => rankOf(b) - rankOf(a)));
      expect(isWinningLine(rules, { ...board, columns }, [])).toBe(true);
      expect(isWon(autoCompleteMoves(board).reduce(apply, board))).toBe(canAutoComplete(board));
    });
  });
});
