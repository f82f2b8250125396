import { expectGoodLine } from '../../../../../test/support/lines.js';
import { fewestMovesPlainly, playAtRandom, smallPosition } from '../../../../../test/support/plain-search.js';
import { seededRandom } from '../../../search/random.js';
import {
  apply,
  BUILDS,
  canAutoComplete,
  DIRECTIONS,
  EMPTY_COLUMN_RULES,
  formatBoard,
  legalMoves,
  numberedDeal,
  VARIANT_IDS,
  VARIANTS,
} from '../engine.js';
import { lowerBound } from './beam/lower-bound.js';
import { Links } from './line/links.js';
import { deepen, solve } from './solve.js';

/** Raise it for a deeper check: `SOLVER_CASES=20 npx jest deepen`. */
const SCALE = Number(process.env.SOLVER_CASES ?? 1);

/** Every mixture of the rules, on few columns so that a plain search can finish. */
const MIXTURES = BUILDS.flatMap((build) =>
  DIRECTIONS.flatMap((direction) =>
    EMPTY_COLUMN_RULES.flatMap((emptyColumn) =>
      Array.from({ length: 8 }, (_, flags) => ({
        ...VARIANTS.freecell,
        build,
        direction,
        emptyColumn,
        columnHeights: [0, 0, 0],
        cells: flags & 1,
        runs: Boolean(flags & 2),
        takeBack: Boolean(flags & 4),
      })),
    ),
  ),
);

const boundOf = (rules, board) => lowerBound(new Links(rules, board));

function firstWin(rules) {
  for (let number = 1; ; number++) {
    const board = numberedDeal(rules, number);
    const { moves } = solve(rules, board, { positions: 10_000, quick: true });
    if (moves) return { board, moves };
  }
}

test('the lower bound is 0 just where auto complete takes over, and no move takes more than 1 off it', () => {
  const random = seededRandom(1);
  for (const rules of [...Object.values(VARIANTS), ...MIXTURES]) {
    for (let round = 0; round < 2 * SCALE; round++) {
      const { board } = playAtRandom(rules, smallPosition(rules, random), 4, random);
      const bound = boundOf(rules, board);
      const isWrong = (next) =>
        boundOf(rules, next) < bound - 1 || canAutoComplete(next) !== (boundOf(rules, next) === 0);
      const wrong = legalMoves(rules, board).filter((move) => isWrong(apply(board, move)));
      expect({ rules, board, wrong }).toEqual({ rules, board, wrong: [] });
    }
  }
});

test('a line is called shortest only if a plain search finds none shorter, however narrow the beam', () => {
  const random = seededRandom(2);
  const seen = { shortened: 0, aboveBound: 0, unproved: 0 };
  for (const rules of Array(2 * SCALE)
    .fill(MIXTURES)
    .flat()) {
    const board = smallPosition(rules, random);
    const { moves: line } = solve(rules, board, { positions: 500, quick: true });
    const fewest = line && fewestMovesPlainly(rules, board, line.length, 300);
    if (!fewest) continue;
    const text = `${JSON.stringify(rules)}\n${formatBoard(board)}`;
    const [narrow, wide] = [1e-9, 1].map((effort) => deepen(rules, board, line, { effort }));
    expectGoodLine(rules, board, wide.moves);
    expect([text, wide.moves.length, wide.isShortest]).toEqual([text, fewest, true]);
    expect(boundOf(rules, board)).toBeLessThanOrEqual(fewest);
    if (narrow.isShortest) expect([text, narrow.moves.length]).toEqual([text, fewest]);
    else seen.unproved++;
    if (fewest < line.length) seen.shortened++;
    if (fewest > boundOf(rules, board)) seen.aboveBound++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test.each(VARIANT_IDS)('shortens a first win of %s, without calling it shortest', (variant) => {
  const rules = VARIANTS[variant];
  const { board, moves } = firstWin(rules);
  const deepened = deepen(rules, board, moves, { effort: 0.01 });
  expectGoodLine(rules, board, deepened.moves);
  expect(deepened.moves.length).toBeLessThan(moves.length);
  expect(deepened.isShortest).toBe(false);
});

describe('in FreeCell', () => {
  const rules = VARIANTS.freecell;
  const { board, moves } = firstWin(rules);

  test('gives the same line whatever ran before', () => {
    const first = deepen(rules, board, moves, { effort: 0.02 });
    solve(rules, numberedDeal(rules, 2));
    expect(deepen(rules, board, moves, { effort: 0.02 })).toEqual(first);
  });

  test('has nothing to shorten where auto complete takes over', () => {
    expect(deepen(rules, moves.reduce(apply, board), [])).toEqual({ moves: [], isShortest: true });
  });

  test.each([
    ['positions', { positions: 500 }],
    ['time', { milliseconds: 0 }],
    ['memory', { megabytes: 0.5 }],
    ['memory for even one position', { megabytes: 0 }],
    ['patience', { shouldStop: () => true }],
  ])('returns a win that is no longer, and no proof, when out of %s', (_, budget) => {
    const deepened = deepen(rules, board, moves, { effort: 1000, ...budget });
    expectGoodLine(rules, board, deepened.moves);
    expect(deepened.moves.length).toBeLessThanOrEqual(moves.length);
    expect(deepened.isShortest).toBe(false);
  });
});
