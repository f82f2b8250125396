import { endgame } from '../../../test/support/boards.js';
import { isWinnablePlainly, smallPosition } from '../../../test/support/plain-search.js';
import { falseClaims, randomGame } from '../../../bench/solver/reviewed-games.js';
import { VARIANTS as OPEN_RULES } from '../families/open/variants.js';
import { numberedDeal, replay } from '../families/play.js';
import { SOLVERS } from '../families/solvers.js';
import { VARIANT_IDS, VARIANTS } from '../families/variants.js';
import { review as reviewBy } from './review.js';
import { statesBetween } from './steps.js';
import { seededRandom } from '../search/random.js';

const [streets, freecell, stronghold] = ['streets-and-alleys', 'freecell', 'stronghold'] as const;
const BUDGET = { positions: 60_000 };

const review = (variant, game, budget?) => reviewBy(VARIANTS[variant], SOLVERS[variant], game, budget);
const deal = (variant, number) => numberedDeal(VARIANTS[variant], number);

function gameOf(variant, start, moves: string[]) {
  const intents = moves.map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));
  const steps = replay(VARIANTS[variant], start, intents).value.moves.map((move) => [move]);
  return { start, steps, autoHome: false, autoComplete: true };
}

test('finds a detour, and a move that changed nothing, in a win', () => {
  const start = endgame(['QS KS', 'QH KH', 'JD QD KD'], [null]);
  const moves = [
    'KS column-4',
    'KH column-5',
    'KH column-6',
    'KH column-5',
    'KD cell-1',
    'KD column-6',
    'QD column-6',
  ];
  expect(review(stronghold, gameOf(stronghold, start, moves))).toMatchObject({
    verdict: 'winnable',
    losingPly: null,
    needlessPlies: [3, 4, 6],
    shortestWin: { length: 4 },
  });
});

test('blames no move in a deal that was never winnable', () => {
  const game = randomGame(streets, deal(streets, 1), seededRandom(1));
  const nothing = { losingPly: null, better: null, needlessPlies: [], shortestWin: null };
  expect(review(streets, game)).toEqual({ verdict: 'unwinnable', ...nothing });
});

test('guesses nothing when the budget proves nothing', () => {
  const start = deal(freecell, 1);
  const game = gameOf(freecell, start, ['6S cell-1', '6D cell-2']);
  const nothing = { losingPly: null, better: null, needlessPlies: [], shortestWin: null };
  expect(review(freecell, game, { positions: 3 })).toEqual({ verdict: 'unknown', ...nothing });
  expect(review(freecell, game, { shouldStop: () => true }).losingPly).toBeNull();
  expect(review(freecell, { ...game, solution: game.steps.flat() }, { positions: 3 }).verdict).toBe(
    'unknown',
  );
});

test("needs no search for a win in a won game, or with the deal's solution", () => {
  const start = deal(freecell, 1);
  const solution = SOLVERS.freecell.solve(start, { quick: true }).moves;
  const won = { start, steps: solution.map((move) => [move]), autoHome: false, autoComplete: true };
  for (const game of [won, { ...won, steps: [], solution }]) {
    const found = review(freecell, game, { positions: 1 });
    expect(found.shortestWin.length).toBeLessThanOrEqual(solution.length);
    expect(falseClaims(freecell, game, found)).toEqual([]);
  }
});

test.each([true, false])(
  'gives a line that wins when auto home was switched to %s at the end',
  (autoHome) => {
    const random = seededRandom(2);
    const played = randomGame(freecell, deal(freecell, 2), random, {
      autoHome: !autoHome,
      wins: true,
    });
    const game = { ...played, autoHome };
    const found = review(freecell, game, { positions: 1 });
    expect(found.verdict).toBe('winnable');
    expect(falseClaims(freecell, game, found).filter((claim) => !claim.includes('longer'))).toEqual([]);
  },
);

test.each(VARIANT_IDS)('every claim about random games of %s replays', (variant) => {
  const random = seededRandom(VARIANT_IDS.indexOf(variant));
  const smallGames = variant in OPEN_RULES ? 11 : 0;
  for (let index = 0; index <= smallGames; index++) {
    const start = index === 0 ? deal(variant, 4) : smallPosition(OPEN_RULES[variant], random);
    const game = randomGame(variant, start, random);
    expect(falseClaims(variant, game, review(variant, game, BUDGET))).toEqual([]);
  }
});

test('the losing move is the one that a plain exhaustive search finds', () => {
  const random = seededRandom(3);
  const variants = [streets, 'penelopes-web', 'somerset', 'fortress'];
  for (let found = 0, index = 0; found < 12; index++) {
    expect(index).toBeLessThan(2000);
    const variant = variants[index % variants.length];
    const game = randomGame(variant, smallPosition(OPEN_RULES[variant], random), random, { wins: false });
    const states = statesBetween(VARIANTS[variant], game.start, game.steps);
    const isWinnable = (state) => isWinnablePlainly(OPEN_RULES[variant], state, 300);
    if (isWinnable(states.at(-1)) !== false || !isWinnable(game.start)) continue;
    const firstLost = states.findIndex((state) => isWinnable(state) === false);
    // A game counts only if the plain search has decided both sides of that move.
    if (!isWinnable(states[firstLost - 1])) continue;
    expect(review(variant, game).losingPly).toBe(firstLost);
    found++;
  }
});
