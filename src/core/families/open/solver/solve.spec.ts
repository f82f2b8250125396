import { expectGoodLine } from '../../../../../test/support/lines.js';
import { playAtRandom } from '../../../../../test/support/plain-search.js';
import { DECK, suitOf } from '../../../cards/cards.js';
import { explanationText } from '../../../messages/index.js';
import { Memory, OutOfMemory, releaseMemory } from '../../../search/memory.js';
import { seededRandom } from '../../../search/random.js';
import { DIFFICULTIES } from '../../../search/verdict.js';
import {
  apply,
  legalMoves,
  numberedDeal,
  parseBoard,
  positionKey,
  replay,
  VARIANT_IDS,
  VARIANTS,
} from '../index.js';
import { encodeCard, FLOOR, stepOf } from './codes.js';
import { advise, explainMove, grade, solve } from './index.js';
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

  test('refuses a step to a column that is not there, though a click could play the card', () => {
    const step = stepOf(encodeCard('AD'), FLOOR);
    expect(() => toMove(streets, numberedDeal(streets, 4), step)).toThrow('illegal move');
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

describe('advise', () => {
  /** Games that start winnable and are lost by random moves. */
  function lostGames(rules, count) {
    const random = seededRandom(3);
    return firstWins(rules, count * 4)
      .map(({ board: start }) => ({ start, ...playAtRandom(rules, start, 40, random) }))
      .filter(({ board }) => solve(rules, board, { positions: 5000, quick: true }).verdict === 'unwinnable')
      .slice(0, count);
  }

  test.each([streets, penelope])('finds the latest winnable position of a lost game of $name', (rules) => {
    const games = lostGames(rules, 2);
    expect(games.length).toBeGreaterThan(0);
    for (const { start, played } of games) {
      const { verdict, rescue } = advise(rules, start, played, { quick: true });
      const after = (undos) => played.slice(0, played.length - undos).reduce(apply, start);
      expect(verdict).toBe('unwinnable');
      expectGoodLine(rules, after(rescue.undoSteps), rescue.moves);
      expect(solve(rules, after(rescue.undoSteps - 1)).verdict).toBe('unwinnable');
    }
  });

  test('searches only after the position that the caller has a line for', () => {
    const games = lostGames(streets, 4).map((game) => {
      const { undoSteps } = advise(streets, game.start, game.played, { quick: true }).rescue;
      return { ...game, undoSteps, ply: game.played.length - undoSteps };
    });
    const { start, played, ply, undoSteps } = games.find((game) => game.ply > 0);
    expect(advise(streets, start, played, { winnableAtPly: ply }).rescue).toBeNull();
    expect(advise(streets, start, played, { winnableAtPly: ply - 1 }).rescue).toMatchObject({ undoSteps });
  });

  test('has no way back in a deal that was never winnable, after 10,000 moves', () => {
    const start = numberedDeal(streets, 3);
    const { played } = playAtRandom(streets, start, 10_000, seededRandom(1));
    expect(played).toHaveLength(10_000);
    expect(advise(streets, start, played)).toMatchObject({ verdict: 'unwinnable', rescue: null });
  });

  test('does not go in circles while it cannot decide', () => {
    const played = [];
    let board = hardBoard;
    const seen = new Set([positionKey(board)]);
    while (played.length < 25) {
      const { bestMove } = advise(penelope, hardBoard, played, { positions: 20 });
      if (!bestMove) break;
      const hasNewMove = legalMoves(penelope, board).some(
        (move) => !seen.has(positionKey(apply(board, move))),
      );
      played.push(bestMove);
      board = apply(board, bestMove);
      expect(seen.has(positionKey(board))).toBe(!hasNewMove);
      seen.add(positionKey(board));
    }
    expect(seen.size).toBeGreaterThan(10);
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

describe('explainMove', () => {
  const clubs = (first) => boardOf(penelope, 'C-0 D-J H-K S-K', [...first, 'KC QC JC TC 9C 8C 7C']);
  const explain = (rules, board, ...moves) => {
    const intents = moves.map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));
    return explanationText('en', explainMove(rules, board, replay(rules, board, intents).value.moves));
  };

  test.each([
    [
      ['AC 3C', '2C 4C', '5C 6C QD KD'],
      ['3C column-2'],
      'Move the 3 of clubs onto the 4 of clubs to free the Ace of clubs.',
    ],
    [
      ['3C', 'AC 2C 4C', '5C 6C QD KD'],
      ['3C column-2'],
      'Move the 3 of clubs onto the 4 of clubs to empty a column.',
    ],
    [
      ['AC 3C', '2C 4C', '5C 6C QD KD'],
      ['KD column-5'],
      'Move the King of diamonds into an empty column to free the Queen of diamonds for its foundation.',
    ],
    [
      ['AC 2C 3C', '4C', '5C 6C QD KD'],
      ['3C column-2'],
      'Move the 3 of clubs onto the 4 of clubs to uncover the 2 of clubs.',
    ],
    [
      ['AC 2C 3C', '4C', '5C 6C QD KD'],
      ['3C column-2', '2C column-2', 'AC foundation'],
      'Move the 3 of clubs onto the 4 of clubs to dig out the Ace of clubs.',
    ],
    [
      ['4C AC', '3C 2C', '5C 6C QD KD'],
      ['AC foundation', '2C foundation'],
      'Send the Ace of clubs home to uncover the 4 of clubs.',
    ],
    [
      ['AC 2C 3C 4C 5C 6C', 'KD QD'],
      ['KH column-4', 'QD column-4'],
      'Take the King of hearts back into an empty column to make a place for the Queen of diamonds.',
    ],
    [
      ['6C 5C 4C 3C 2C AC', 'QD KD'],
      ['KD column-4'],
      'Move the King of diamonds into an empty column to put the last cards in order.',
    ],
  ])('on %j explains %j', (columns, moves, sentence) => {
    expect(explain(penelope, clubs(columns), ...moves)).toBe(sentence);
  });

  test.each(VARIANT_IDS)(
    'has one sentence for every move of a line of %s, with or without the rest',
    (variant) => {
      const rules = VARIANTS[variant];
      const [{ board, moves }] = firstWins(rules, 1);
      moves.reduce((before, move, index) => {
        for (const line of [moves.slice(index), [move]]) {
          const sentence = explanationText('en', explainMove(rules, before, line));
          expect(sentence).toMatch(/^[A-Z][\w ]+\.$/);
          expect(sentence).toContain(` of ${suitOf(move.card)}`);
        }
        return apply(before, move);
      }, board);
    },
  );
});
