import { endgame } from '../../../../../../test/support/boards.js';
import { isWinnablePlainly, smallPosition } from '../../../../../../test/support/plain-search.js';
import { falseClaims, randomGame } from '../../../../../../bench/solver/reviewed-games.js';
import { apply, numberedDeal, replay, VARIANT_IDS, VARIANTS } from '../../index.js';
import { review, solve } from '../index.js';
import { seededRandom } from '../../../../search/random.js';

const streets = VARIANTS['streets-and-alleys'];
const { freecell, stronghold } = VARIANTS;
const BUDGET = { positions: 60_000 };

function gameOf(rules, start, moves: string[]) {
  const intents = moves.map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));
  const steps = replay(rules, start, intents).value.moves.map((move) => [move]);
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
    par: 4,
  });
});

test('blames no move in a deal that was never winnable', () => {
  const game = randomGame(streets, numberedDeal(streets, 1), seededRandom(1));
  const nothing = { losingPly: null, better: null, needlessPlies: [], bestLine: null, par: null };
  expect(review(streets, game)).toEqual({ verdict: 'unwinnable', ...nothing });
});

test('guesses nothing when the budget proves nothing', () => {
  const start = numberedDeal(freecell, 1);
  const game = gameOf(freecell, start, ['6S cell-1', '6D cell-2']);
  const nothing = { losingPly: null, better: null, needlessPlies: [], bestLine: null, par: null };
  expect(review(freecell, game, { positions: 3 })).toEqual({ verdict: 'unknown', ...nothing });
  expect(review(freecell, game, { shouldStop: () => true }).losingPly).toBeNull();
  expect(review(freecell, { ...game, solution: game.steps.flat() }, { positions: 3 }).verdict).toBe(
    'unknown',
  );
});

test("needs no search for par in a won game, or with the deal's solution", () => {
  const start = numberedDeal(freecell, 1);
  const solution = solve(freecell, start, { quick: true }).moves;
  const won = { start, steps: solution.map((move) => [move]), autoHome: false, autoComplete: true };
  for (const game of [won, { ...won, steps: [], solution }]) {
    const found = review(freecell, game, { positions: 1 });
    expect(found.par).toBeLessThanOrEqual(solution.length);
    expect(falseClaims(freecell, game, found)).toEqual([]);
  }
});

test.each([true, false])(
  'gives a line that wins when auto home was switched to %s at the end',
  (autoHome) => {
    const random = seededRandom(2);
    const played = randomGame(freecell, numberedDeal(freecell, 2), random, {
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
  const rules = VARIANTS[variant];
  const random = seededRandom(VARIANT_IDS.indexOf(variant));
  for (let index = 0; index < 12; index++) {
    const start = index === 0 ? numberedDeal(rules, 4) : smallPosition(rules, random);
    const game = randomGame(rules, start, random);
    expect(falseClaims(rules, game, review(rules, game, BUDGET))).toEqual([]);
  }
});

test('the losing move is the one that a plain exhaustive search finds', () => {
  const random = seededRandom(3);
  const variants = [streets, VARIANTS['penelopes-web'], VARIANTS.somerset, VARIANTS.fortress];
  for (let found = 0, index = 0; found < 12; index++) {
    expect(index).toBeLessThan(2000);
    const rules = variants[index % variants.length];
    const game = randomGame(rules, smallPosition(rules, random), random, { wins: false });
    const after = (plies) => game.steps.slice(0, plies).flat().reduce(apply, game.start);
    const isWinnable = (plies) => isWinnablePlainly(rules, after(plies), 300);
    if (isWinnable(game.steps.length) !== false || !isWinnable(0)) continue;
    const { losingPly } = review(rules, game);
    expect(losingPly).toBeGreaterThan(0);
    expect(isWinnable(losingPly - 1)).not.toBe(false);
    expect(isWinnable(losingPly)).not.toBe(true);
    found++;
  }
});
