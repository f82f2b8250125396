import { expectGoodLine } from '../../../../../../test/support/lines.js';
import { fewestMovesPlainly } from '../../../../../../test/support/plain-search.js';
import { playStep } from '../../../play.js';
import {
  formatBoard,
  lowestSafeMove,
  numberedDeal,
  OPEN_VARIANTS,
  parseBoard,
  VARIANT_IDS,
  VARIANTS,
} from '../../engine.js';
import { findPuzzle } from './find-puzzle.js';
import { isWonByObviousMoves } from './obvious-moves.js';

function firstPuzzle(rules, length) {
  for (let number = 1; ; number++) {
    const puzzle = findPuzzle(rules, numberedDeal(rules, number), length);
    if (puzzle) return puzzle;
  }
}

/** The moves that a game with auto home on logs, when the player makes those of the line that are left to make. */
function loggedUnderAutoHome(variant, start, line) {
  const logged = [];
  for (let state = start; logged.length < line.length;) {
    const step = playStep(OPEN_VARIANTS[variant], state, line[logged.length], true);
    logged.push(...step.moves);
    state = step.state;
  }
  return logged.slice(0, line.length);
}

function expectPuzzle(variant, length) {
  const rules = VARIANTS[variant];
  const { state, moves } = firstPuzzle(rules, length);
  expect(moves).toHaveLength(length);
  expectGoodLine(rules, state, moves);
  expect(loggedUnderAutoHome(variant, state, moves)).toMatchObject(moves);
  expect(parseBoard(rules, formatBoard(state))).toEqual({ ok: true, value: state });
  expect(lowestSafeMove(rules, state)).toBeUndefined();
  expect(isWonByObviousMoves(rules, state, length)).toBe(false);
  return state;
}

test.each([
  ...VARIANT_IDS.map((variant) => [variant, 4]),
  ['somerset', 5],
  ['streets-and-alleys', 6],
  ['penelopes-web', 7],
])('a plain search finds no shorter win of a puzzle of %s in %i', (variant, length) => {
  expect(fewestMovesPlainly(VARIANTS[variant], expectPuzzle(variant, length), length - 1)).toBe(Infinity);
});

test('finds the longest puzzles too', () => {
  expectPuzzle('penelopes-web', 15);
});

test('gives none for a lost deal, or once it is called off', () => {
  const { freecell } = VARIANTS;
  expect(findPuzzle(freecell, numberedDeal(freecell, 11_982), 4)).toBeNull();
  expect(findPuzzle(freecell, numberedDeal(freecell, 1), 4, { shouldStop: () => true })).toBeNull();
});

test('the obvious moves clear what is in the way, and do not look ahead', () => {
  const rules = VARIANTS['bakers-dozen'];
  const boardOf = (...columns) => {
    const lines = Array.from({ length: 13 }, (_, index) => `: ${columns[index] ?? ''}`);
    return parseBoard(rules, ['Foundations: C-9 D-T H-K S-K', ...lines].join('\n')).value;
  };
  expect(isWonByObviousMoves(rules, boardOf('KC', 'KD', 'TC QC', 'JC QD', 'JD'), 2)).toBe(true);
  // TC could go home, but two moves win only if JD does, which frees a King for QC.
  const board = boardOf('KD QD TC', 'KC JD', 'JC QC');
  expect(fewestMovesPlainly(rules, board, 2)).toBe(2);
  expect(isWonByObviousMoves(rules, board, 2)).toBe(false);
});
