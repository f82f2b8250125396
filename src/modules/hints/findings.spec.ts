import fc from 'fast-check';
import {
  apply,
  autoHomeMoves,
  canAutoComplete,
  isWon,
  numberedDeal,
  replay,
  VARIANTS,
} from '../../core/families/open/index.js';
import { advise, solve } from '../../core/families/open/solver/index.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { explanationText } from '../../core/messages/index.js';
import { fromAdvice, historyOf, recall } from './findings.js';

const SETTINGS = { autoComplete: true, autoHome: false };

test('a search that runs out gives a best guess that is not passed off as a proof', () => {
  const variant = 'streets-and-alleys';
  const board = numberedDeal(VARIANTS[variant], 4);
  const advice = advise(VARIANTS[variant], board, [], { positions: 5 });
  const { answer, line } = fromAdvice({ variant, board, ...SETTINGS }, advice, historyOf(board, []));
  expect([answer, line]).toMatchObject([
    { verdict: 'unknown', move: { card: expect.any(String) }, movesLeft: null, undoSteps: null },
    undefined,
  ]);
  expect(explanationText('en', answer.reasoning)).toMatch(/^Only a best guess: [a-z]/);
});

test('a way back that begins among automatic moves begins at the move that set them off', () => {
  const variant = 'freecell';
  const start = numberedDeal(VARIANTS[variant], 1);
  const { moves } = solve(VARIANTS[variant], start, { quick: true });
  const isAutomatic = [false, false, true, true, false, true];
  const history = historyOf(
    start,
    isAutomatic.map((automatic, ply) => ({ ...moves[ply], automatic })),
  );
  const rescue = { undoSteps: 3, moves: moves.slice(3) };
  const advice = { verdict: 'unwinnable', moves: null, bestMove: null, positions: 0, rescue } as const;
  const question = { variant, board: history.boards.at(-1), ...SETTINGS } as const;
  expect(fromAdvice(question, advice, history)).toMatchObject({
    answer: { undoSteps: 2 },
    line: { board: history.boards[1], moves: moves.slice(1) },
  });
});

test('hints count down to a win one move at a time, under any settings, and when auto home is switched', () => {
  const games = fc.record({
    variant: fc.constantFrom(...VARIANT_IDS),
    number: fc.integer({ min: 1, max: 1_000_000 }),
    autoComplete: fc.boolean(),
    autoHome: fc.boolean(),
    switchAt: fc.nat(60),
  });
  const followHints = ({ variant, number, autoComplete, autoHome, switchAt }) => {
    const rules = VARIANTS[variant];
    const start = numberedDeal(rules, number);
    const { moves } = solve(rules, start, { quick: true, positions: 5000 });
    fc.pre(moves !== null && moves.length < 150);

    let followed = { board: start, moves };
    let board = start;
    let movesLeft;
    for (let turn = 0; !(autoComplete ? canAutoComplete : isWon)(board); turn++) {
      if (turn === switchAt) [autoHome, movesLeft] = [!autoHome, undefined];
      const knowledge = { start, lines: [followed], isDealLost: false, isPositionLost: false };
      const { answer, line } = recall({ variant, board, autoComplete, autoHome }, knowledge);
      if (movesLeft) expect(answer.movesLeft).toBe(movesLeft - 1);
      expect(replay(rules, board, [answer.move]).ok).toBe(true);
      [movesLeft, followed] = [answer.movesLeft, line ?? followed];
      board = apply(board, answer.move);
      if (autoHome) board = autoHomeMoves(rules, board, answer.move).reduce(apply, board);
    }
    expect(movesLeft).toBe(1);
  };
  fc.assert(fc.property(games, followHints), { seed: 1, numRuns: Number(process.env.RUNS ?? 20) });
});
