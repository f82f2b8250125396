import { cards, dealOf, searchPlainly } from '../../../../test/support/classics.js';
import { replay } from '../play.js';
import { GOLF_VARIANTS } from './index.js';
import { GOLF_SOLVERS } from './solver/index.js';

const { golf, tripeaks } = GOLF_VARIANTS;

test('a King and an Ace are neighbours in TriPeaks only', () => {
  const onKing = (rules, card) =>
    rules.resolve(rules.view({ ...dealOf(rules, 1), waste: ['KD'] }), { card }).ok;
  expect([onKing(tripeaks, 'AS'), onKing(tripeaks, 'QD'), onKing(golf, 'AC')]).toEqual([true, true, false]);
});

test('a card of TriPeaks turns up once both cards on it have gone', () => {
  const played = replay(
    tripeaks,
    dealOf(tripeaks, 1),
    cards('3C 4C').map((card) => ({ card })),
  );
  expect(played.ok && played.value.moves.map(({ revealed }) => revealed)).toEqual([
    [],
    [{ card: 'KH', pile: 'column-15' }],
  ]);
});

test('is stuck once the stock is empty and no card fits', () => {
  const board = golf.view({ ...dealOf(golf, 1), stock: [], waste: ['KD'] });
  expect(golf.isStuck(board, golf.moves(board))).toBe(true);
  expect(golf.resolve(board, { card: 'stock' })).toEqual({ ok: false, error: 'NO_REDEAL' });
});

test('admits a board only as play could leave it', () => {
  const dealt = dealOf(tripeaks, 1);
  const allUp = dealt.columns.map((column, place) => [...dealt.faceDown[place], ...column]);
  const typed = {
    ...dealt,
    columns: allUp,
    faceDown: allUp.map(() => []),
    stock: [...dealt.waste, ...dealt.stock],
    waste: [],
  };
  expect(tripeaks.admit(typed)).toEqual({ ok: true, value: dealt });
  expect(tripeaks.admit({ ...typed, columns: allUp.with(0, []) })).toEqual({
    ok: false,
    error: 'Place 1 is empty, but a card still covers it.',
  });
});

describe.each([
  ['golf', { won: [2, 4, 5, 10, 12], lost: [1, 3, 6, 7, 8, 9], graded: [4, 23, 2] }],
  ['tripeaks', { won: [1, 2, 3, 4, 5], lost: [111, 142], graded: [1, 6, 7] }],
] as const)('the solver of %s', (id, { won, lost, graded }) => {
  const [rules, solver] = [GOLF_VARIANTS[id], GOLF_SOLVERS[id]];

  test('agrees with other solvers', () => {
    const isLost = (number) => solver.solve(dealOf(rules, number), { quick: true }).verdict === 'unwinnable';
    expect([...won, ...lost].filter(isLost)).toEqual(lost);
  });

  test('finds the shortest win, or none, as a plain search does', () => {
    const byLastOfWaste = Object.assign(Object.create(rules), {
      positionKey: (state) => rules.positionKey({ ...state, waste: state.waste.slice(-1) }),
    });
    const outcomes = new Set<boolean>();
    for (let number = 1; number <= 40; number++) {
      const { columns, faceDown, stock, ...rest } = dealOf(rules, number);
      const table = columns.map((column, index) =>
        index < 9 ? [...faceDown[index], ...column].slice(0, 1 + (index % 2)) : [],
      );
      const small = rules.admit({
        ...rest,
        columns: table,
        faceDown: table.map(() => []),
        stock: stock.slice(0, 7 + (number % 6)),
      });
      if (!small.ok) throw new Error(small.error);
      const plain = searchPlainly(byLastOfWaste, small.value, 3000);
      if (plain === null) continue;
      expect(solver.solve(small.value).moves?.length ?? Infinity).toBe(plain);
      outcomes.add(plain === Infinity);
    }
    expect(outcomes.size).toBe(2);
  });

  test.each([{ positions: 10 }, { megabytes: 0.01 }])('gives up with a legal move at %o', (budget) => {
    const state = dealOf(rules, 2);
    const { verdict, bestMove } = solver.solve(state, budget);
    expect(verdict).toBe('unknown');
    expect(rules.resolve(rules.view(state), bestMove!)).toEqual({ ok: true, value: bestMove });
  });

  test('grades a deal by how often a player who sees only the board wins it', () => {
    expect(graded.map((number) => solver.grade(dealOf(rules, number)))).toEqual(['easy', 'medium', 'hard']);
  });
});
