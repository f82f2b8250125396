import { expectGoodLine } from '../../../../../test/support/lines.js';
import { DECK } from '../../../cards/cards.js';
import { Memory, OutOfMemory, releaseMemory } from '../../../search/memory.js';
import { DIFFICULTIES } from '../../../search/verdict.js';
import { legalMoves, numberedDeal, parseBoard, VARIANT_IDS, VARIANTS } from '../engine.js';
import { encodeCard, FLOOR, hopOf } from './codes.js';
import { grade, solve } from './index.js';
import { toMove } from './line/to-moves.js';

const streets = VARIANTS['streets-and-alleys'];
const penelope = VARIANTS['penelopes-web'];
/** Takes millions of positions to decide. */
const hardBoard = numberedDeal(penelope, 83);

function boardOf(rules, foundations, columns, cells = '') {
  const lines = Array.from({ length: rules.columnHeights.length }, (_, index) => `: ${columns[index] ?? ''}`);
  const parsed = parseBoard(
    rules,
    [`Foundations: ${foundations}`, `Freecells: ${cells}`, ...lines].join('\n'),
  );
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

function firstWins(rules, count) {
  const wins = [];
  for (let number = 1; wins.length < count; number++) {
    const board = numberedDeal(rules, number);
    const { moves } = solve(rules, board, { positions: 10_000, quick: true });
    if (moves) wins.push({ board, moves });
  }
  return wins;
}

describe('solve', () => {
  test.each(VARIANT_IDS)('shortens a line of %s, and it still wins', (variant) => {
    const rules = VARIANTS[variant];
    const [{ board, moves }] = firstWins(rules, 1);
    const shortened = solve(rules, board).moves;
    expectGoodLine(rules, board, shortened);
    expect(shortened.length).toBeLessThan(moves.length);
  });

  test('refuses a hop to a column that is not there, though a click could play the card', () => {
    const hop = hopOf(encodeCard('AD'), FLOOR);
    expect(() => toMove(streets, numberedDeal(streets, 4), hop)).toThrow('illegal move');
  });

  test('moves runs whole', () => {
    expect(firstWins(streets, 1)[0].moves.some(({ count }) => count > 1)).toBe(true);
  });

  test('has nothing to play where auto complete takes over', () => {
    const board = boardOf(streets, 'C-J D-J H-K S-K', ['KC KD QC QD']);
    expect(solve(streets, board)).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  test('calls a stuck board unwinnable', () => {
    const columns = ['9C KC', '9D KD', '9H KH', '9S KS', 'TC QC JC', 'TD QD JD', 'TH QH JH', 'TS QS JS'];
    const board = boardOf(streets, 'C-8 D-8 H-8 S-8', columns);
    expect(legalMoves(streets, board)).toEqual([]);
    expect(solve(streets, board, { positions: 0 })).toMatchObject({
      verdict: 'unwinnable',
      moves: null,
      bestMove: null,
    });
  });

  test.each(VARIANT_IDS)('copes with the whole deck in one column, in %s', (variant) => {
    const rules = VARIANTS[variant];
    // A run from King to Ace at the bottom, and a last pair out of order.
    const run = DECK.filter((card) => card[1] === 'S').toReversed();
    const rest = DECK.filter((card) => card[1] !== 'S' && card !== '2C').toReversed();
    const board = boardOf(rules, 'C-0 D-0 H-0 S-0', [[...run, ...rest, '2C'].join(' ')]);
    const { verdict, moves } = solve(rules, board, { positions: 50_000, quick: true });
    if (rules.emptyColumn !== 'any' && rules.cells === 0) expect(verdict).toBe('unwinnable');
    else expectGoodLine(rules, board, moves);
  });

  test('plays cards out of the cells, Aces too', () => {
    const { fastness } = VARIANTS;
    const board = boardOf(fastness, 'C-0 D-Q H-K S-K', ['KC QC JC TC 9C 8C 7C 6C 5C 4C 2C 3C'], 'AC KD');
    expectGoodLine(fastness, board, solve(fastness, board).moves);
  });

  test('gives the same answer for the same budget, whatever ran before', () => {
    const [{ board }] = firstWins(streets, 1);
    const first = solve(streets, board, { positions: 20_000 });
    solve(penelope, hardBoard, { positions: 30_000 });
    expect(solve(streets, board, { positions: 20_000 })).toEqual(first);
    releaseMemory();
    expect(solve(streets, board, { positions: 20_000 })).toEqual(first);
  });

  test('is not disturbed by another search that runs between its turns', () => {
    const board = numberedDeal(VARIANTS.freecell, 11_982);
    const other = numberedDeal(VARIANTS.somerset, 1);
    const shouldStop = () => solve(VARIANTS.somerset, other, { positions: 50, quick: true }).positions < 0;
    const alone = solve(VARIANTS.freecell, board);
    expect(alone.verdict).toBe('unwinnable');
    expect(solve(VARIANTS.freecell, board, { shouldStop })).toEqual(alone);
  });

  test.each([
    ['positions', { positions: 3000 }],
    ['time', { milliseconds: 0 }],
    ['memory', { megabytes: 0.5 }],
    ['memory for even one position', { megabytes: 0 }],
    ['patience', { shouldStop: () => true }],
  ])('ends unknown, with a legal move, when out of %s', (_, budget) => {
    const { verdict, moves, bestMove, positions } = solve(penelope, hardBoard, budget);
    expect({ verdict, moves }).toEqual({ verdict: 'unknown', moves: null });
    expect(legalMoves(penelope, hardBoard)).toContainEqual(expect.objectContaining(bestMove));
    expect(positions).toBeLessThan(50_000);
  });

  test('takes memory that the system refuses like memory over the cap', () => {
    expect(() => new Memory(Infinity).take(2 ** 50)).toThrow(OutOfMemory);
  });
});

describe('grade', () => {
  test.each(VARIANT_IDS)('is the same every time, and uses every level, in %s', (variant) => {
    const rules = VARIANTS[variant];
    const boards = firstWins(rules, 15).map(({ board }) => board);
    const grades = boards.map((board) => grade(rules, board));
    for (const level of DIFFICULTIES) expect(grades.filter((one) => one === level).length).toBeGreaterThan(0);
    expect(grade(rules, boards[0])).toEqual(grades[0]);
  });

  test.each([
    ['streets-and-alleys', { 4: 'medium', 7: 'easy', 8: 'easy', 9: 'medium' }],
    ['penelopes-web', { 7: 'medium', 8: 'medium', 13: 'medium', 17: 'hard' }],
    ['beleaguered-castle', { 2: 'medium', 4: 'easy', 5: 'hard', 6: 'hard' }],
    ['stronghold', { 1: 'hard', 2: 'medium', 3: 'easy', 4: 'easy' }],
    ['fastness', { 1: 'medium', 2: 'easy', 3: 'easy', 4: 'medium' }],
    ['siegecraft', { 1: 'medium', 2: 'easy', 3: 'easy', 4: 'easy' }],
    ['citadel', { 1: 'medium', 2: 'medium', 3: 'easy', 4: 'easy' }],
  ])('gives the first winnable deals of %s the grades that 0.1.0 gave them', (variant, grades) => {
    const rules = VARIANTS[variant];
    for (const [number, level] of Object.entries(grades)) {
      expect([number, grade(rules, numberedDeal(rules, Number(number)))]).toEqual([number, level]);
    }
  });

  test.each(VARIANT_IDS)('calls a nearly finished game of %s easy', (variant) => {
    const rules = VARIANTS[variant];
    expect(grade(rules, boardOf(rules, 'C-T D-K H-K S-K', ['JC QC', 'KC']))).toBe('easy');
  });
});
