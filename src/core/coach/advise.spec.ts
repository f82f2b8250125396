import { isWinningLine, numberedDeal, playStep } from '../families/play.js';
import { SOLVERS } from '../families/solvers.js';
import { VARIANTS } from '../families/variants.js';
import { seededRandom } from '../search/random.js';
import { advise } from './advise.js';

const streets = 'streets-and-alleys';
const adviseOn = (variant, states, options?) => advise(VARIANTS[variant], SOLVERS[variant], states, options);
const verdictOn = (variant, state) =>
  SOLVERS[variant].solve(state, { positions: 10_000, quick: true }).verdict;

function playAtRandom(variant, number, length) {
  const [rules, random] = [VARIANTS[variant], seededRandom(number)];
  const states = [numberedDeal(rules, number)];
  for (let moves; states.length <= length && (moves = rules.moves(rules.view(states.at(-1)))).length > 0;)
    states.push(playStep(rules, states.at(-1), moves[Math.floor(random() * moves.length)]).state);
  return states;
}

/** Games that start winnable and are lost by random moves. */
function* lostGames(variant) {
  for (let number = 1; ; number++) {
    const states = playAtRandom(variant, number, 40);
    if (verdictOn(variant, states[0]) === 'winnable' && verdictOn(variant, states.at(-1)) === 'unwinnable')
      yield states;
  }
}

test.each([streets, 'penelopes-web'])(
  'finds the latest winnable position of a lost game of %s',
  (variant) => {
    const [first, second] = lostGames(variant);
    for (const states of [first, second]) {
      const { verdict, rescue } = adviseOn(variant, states, { quick: true });
      expect(verdict).toBe('unwinnable');
      expect(isWinningLine(VARIANTS[variant], states.at(-1 - rescue.undoSteps), rescue.moves)).toBe(true);
      expect(SOLVERS[variant].solve(states.at(-rescue.undoSteps)).verdict).toBe('unwinnable');
    }
  },
);

test('searches only after the position that the caller has a line for', () => {
  const [states] = lostGames(streets);
  const { undoSteps } = adviseOn(streets, states, { quick: true }).rescue;
  const ply = states.length - 1 - undoSteps;
  expect(adviseOn(streets, states, { winnableAtPly: ply }).rescue).toBeNull();
  expect(adviseOn(streets, states, { winnableAtPly: ply - 1 }).rescue).toMatchObject({ undoSteps });
});

test('has no way back in a deal that was never winnable, after 10,000 moves', () => {
  const states = playAtRandom(streets, 3, 10_000);
  expect(states).toHaveLength(10_001);
  expect(adviseOn(streets, states)).toMatchObject({ verdict: 'unwinnable', rescue: null });
});

test('does not go in circles while it cannot decide', () => {
  const rules = VARIANTS['penelopes-web'];
  const states = [numberedDeal(rules, 83)];
  const after = (move) => playStep(rules, states.at(-1), move).state;
  const isNew = (state) => states.every((earlier) => rules.positionKey(earlier) !== rules.positionKey(state));
  while (states.length <= 25) {
    const { bestMove } = adviseOn('penelopes-web', states, { positions: 20 });
    if (!bestMove) break;
    expect(isNew(after(bestMove))).toBe(
      rules
        .moves(rules.view(states.at(-1)))
        .map(after)
        .some(isNew),
    );
    states.push(after(bestMove));
  }
  expect(new Set(states.map((state) => rules.positionKey(state))).size).toBeGreaterThan(10);
});
