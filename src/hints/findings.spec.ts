import { numberedDeal, VARIANTS } from '../engine/index.js';
import { advise } from '../solver/index.js';
import { fromAdvice } from './findings.js';

test('a search that runs out gives a best guess that is not passed off as a proof', () => {
  const variant = 'streets-and-alleys';
  const board = numberedDeal(VARIANTS[variant], 4);
  const advice = advise(VARIANTS[variant], board, [], { positions: 5 });
  expect(fromAdvice({ variant, board, moveCount: 0, autoComplete: true }, advice, [board])).toEqual({
    answer: {
      verdict: 'unknown',
      move: expect.objectContaining({ card: expect.any(String) }),
      movesLeft: null,
      undoSteps: null,
      explanation: expect.stringMatching(/^Only a best guess: [a-z]/),
    },
  });
});
