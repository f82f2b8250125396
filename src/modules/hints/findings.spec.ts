import fc from 'fast-check';
import { advise } from '../../core/coach/advise.js';
import { numberedDeal, playStep, replay } from '../../core/families/play.js';
import { SOLVERS } from '../../core/families/solvers.js';
import { VARIANT_IDS, VARIANTS } from '../../core/families/variants.js';
import { explanationText } from '../../core/messages/index.js';
import { fromAdvice, recall } from './findings.js';

const SETTINGS = { autoComplete: true, autoHome: false };

test('a search that runs out gives a best guess that is not passed off as a proof', () => {
  const variant = 'streets-and-alleys';
  const state = numberedDeal(VARIANTS[variant], 4);
  const advice = advise(VARIANTS[variant], SOLVERS[variant], [state], { positions: 5 });
  const { answer, line } = fromAdvice({ variant, state, ...SETTINGS }, advice, [state]);
  expect([answer, line]).toMatchObject([
    { verdict: 'unknown', move: { card: expect.any(String) }, movesLeft: null, undoSteps: null },
    undefined,
  ]);
  expect(explanationText('en', answer.reasoning)).toMatch(/^Only a best guess: [a-z]/);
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
    const { moves } = SOLVERS[variant].solve(start, {
      quick: true,
      positions: rules.hidesCards ? 50_000 : 5000,
    });
    fc.pre(moves !== null && moves.length < 150);

    let followed = { start, moves };
    let state = start;
    let movesLeft;
    for (let turn = 0; !(autoComplete ? rules.canAutoComplete(state) : rules.isWon(state)); turn++) {
      if (turn === switchAt) [autoHome, movesLeft] = [!autoHome, undefined];
      const knowledge = { start, lines: [followed], isDealLost: false, isPositionLost: false };
      const { answer, line } = recall({ variant, state, autoComplete, autoHome }, knowledge);
      if (movesLeft) expect(answer.movesLeft).toBe(movesLeft - 1);
      expect(replay(rules, state, [answer.move]).ok).toBe(true);
      [movesLeft, followed] = [answer.movesLeft, line ?? followed];
      state = playStep(rules, state, answer.move, autoHome).state;
    }
    expect(movesLeft).toBe(1);
  };
  fc.assert(fc.property(games, followHints), { seed: 1, numRuns: Number(process.env.RUNS ?? 20) });
});
