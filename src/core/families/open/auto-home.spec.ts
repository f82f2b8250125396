import { endgame } from '../../../../test/support/boards.js';
import { isWinnablePlainly, smallPosition } from '../../../../test/support/plain-search.js';
import { seededRandom } from '../../search/random.js';
import {
  apply,
  autoHomeMoves,
  BUILDS,
  DIRECTIONS,
  EMPTY_COLUMN_RULES,
  formatBoard,
  isSafeToGoHome,
  legalMoves,
  replay,
  VARIANTS,
} from './engine.js';

const PLAYED = { card: 'KS', from: 'column-1', to: 'column-2', count: 1 };
const PLAIN_LIMIT = 200;

test.each([
  ['bakers-game', { clubs: 0, diamonds: 0, spades: 0 }, true],
  ['fortress', { clubs: 0, diamonds: 0, spades: 0 }, true],
  ['stronghold', { clubs: 5, diamonds: 5, spades: 5 }, true],
  ['stronghold', { clubs: 5, diamonds: 4, spades: 5 }, false],
  ['freecell', { clubs: 5, diamonds: 4, spades: 5 }, true],
  ['freecell', { clubs: 5, diamonds: 3, spades: 5 }, false],
  ['freecell', { clubs: 4, diamonds: 6, spades: 6 }, false],
  ['freecell', { clubs: 6, diamonds: 0, spades: 6 }, true],
  ['freecell', { clubs: 6, diamonds: 0, spades: 5 }, false],
  ['somerset', { clubs: 6, diamonds: 0, spades: 6 }, false],
  ['bakers-game', { clubs: 13, diamonds: 13, spades: 13, hearts: 5 }, false],
])('in %s with %j, whether the 7 of hearts is safe is %s', (variant, foundations, isSafe) => {
  expect(isSafeToGoHome(VARIANTS[variant], { hearts: 6, ...foundations }, '7H')).toBe(isSafe);
});

test('sends cards home lowest first, from cells too, and those that it uncovers', () => {
  const board = endgame(['KH QS JH', 'QH TS', 'JS KS'], ['TH']);
  expect(autoHomeMoves(VARIANTS.stronghold, board, PLAYED).map(({ card }) => card)).toEqual([
    'TS',
    'TH',
    'JH',
    'QH',
  ]);
});

test('sends a Queen home once both Jacks that go on it are, however low her other red suit is', () => {
  const board = endgame(['KH QH', 'TD', 'JD KS', 'QD KC', '9D QS', '8D QC'], ['KD']);
  expect(autoHomeMoves(VARIANTS.freecell, board, PLAYED).map(({ card }) => card)).toEqual(['QH']);
});

test('plays nothing after a card is taken back', () => {
  const board = endgame(['KS', 'KH']);
  expect(autoHomeMoves(VARIANTS.somerset, board, PLAYED)).toHaveLength(2);
  expect(autoHomeMoves(VARIANTS.somerset, board, { ...PLAYED, from: 'foundation' })).toEqual([]);
});

describe('in small winnable positions under generated rules', () => {
  /** Each with a card that fits its foundation. */
  function* winnablePositions(family, seed) {
    const random = seededRandom(seed);
    const pick = (values) => values[Math.floor(random() * values.length)];
    for (let tries = 0; tries < 500; tries++) {
      const rules = {
        ...VARIANTS.freecell,
        ...family,
        columnHeights: Array(pick([3, 4, 5])).fill(0),
        cells: pick([0, 0, 1, 2]),
        emptyColumn: pick(EMPTY_COLUMN_RULES),
        runs: pick([true, false]),
        takeBack: pick([true, false, false]),
      };
      const board = smallPosition(rules, random);
      const homeMoves = legalMoves(rules, board).filter(({ to }) => to === 'foundation');
      if (homeMoves.length > 0 && isWinnablePlainly(rules, board, PLAIN_LIMIT))
        yield { rules, board, homeMoves };
    }
  }

  const families = BUILDS.flatMap((build) => DIRECTIONS.map((direction) => ({ build, direction })));

  test.each(families)('auto home never loses, building $direction by $build', (family) => {
    const kept = [];
    for (const { rules, board } of winnablePositions(family, families.indexOf(family))) {
      const moves = autoHomeMoves(rules, board, PLAYED);
      const isWinnable =
        moves.length === 0 || isWinnablePlainly(rules, replay(rules, board, moves).value.board, PLAIN_LIMIT);
      expect({ rules, text: formatBoard(board), isWinnable }).not.toMatchObject({ isWinnable: false });
      if (moves.length > 0 && isWinnable) kept.push(board);
    }
    const isNothingSafe = family.direction === 'both' && family.build !== 'suit';
    expect(isNothingSafe ? kept.length === 0 : kept.length > 20).toBe(true);
  });

  test('sending home a card that is not safe sometimes does', () => {
    const losses = [...winnablePositions({ build: 'any', direction: 'down' }, 7)].filter(
      ({ rules, board, homeMoves }) =>
        homeMoves.some((move) => isWinnablePlainly(rules, apply(board, move), PLAIN_LIMIT) === false),
    );
    expect(losses.length).toBeGreaterThan(0);
  });
});
