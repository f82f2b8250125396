import { dealOf, playAtRandom, searchPlainly } from '../../../../../test/support/classics.js';
import { DECK } from '../../../cards/cards.js';
import { shuffle } from '../../../cards/shuffle.js';
import { seededRandom } from '../../../search/random.js';
import { classicState } from '../../classic/state.js';
import { PYRAMID_VARIANTS } from '../index.js';
import { PYRAMID_SOLVERS } from './index.js';

const rules = PYRAMID_VARIANTS.pyramid;
const solver = PYRAMID_SOLVERS.pyramid;

/** A few rows and a short talon, from three pairs of ranks and the Kings. Random play leaves Kings in the waste. */
function smallPosition(random: () => number) {
  const below = (count: number) => Math.floor(random() * count);
  const few = DECK.filter((card) => 'A23TJQK'.includes(card[0]) && card[1] !== 'C');
  const stock = shuffle(few, below);
  const table = stock.splice(0, [6, 10, 10][below(3)]);
  const columns = Array.from({ length: 28 }, (_, place) => table.slice(place, place + 1));
  return playAtRandom(rules, classicState({ columns, stock, redeals: below(3) }), below(14), random);
}

test('agrees with a plain search on the verdict and on the shortest win', () => {
  const random = seededRandom(1);
  const lengths = Array.from({ length: 40 }, () => {
    const state = smallPosition(random);
    const shortest = searchPlainly(rules, state, 1e6);
    expect(solver.solve(state).moves?.length ?? Infinity).toBe(shortest);
    expect(solver.solve(state, { quick: true }).verdict).toBe(
      shortest === Infinity ? 'unwinnable' : 'winnable',
    );
    return shortest;
  });
  expect(lengths.filter(Number.isFinite).length).toBeGreaterThan(5);
  expect(lengths.filter((length) => length === Infinity).length).toBeGreaterThan(5);
});

test.each([{ positions: 5 }, { megabytes: 0 }])('suggests a legal move when %j runs out', (budget) => {
  const state = dealOf(rules, 2);
  const { verdict, bestMove } = solver.solve(state, budget);
  expect(verdict).toBe('unknown');
  expect(rules.resolve(rules.view(state), bestMove!).ok).toBe(true);
});

test('keeps its win when the budget runs out before the shortest is found', () => {
  const state = dealOf(rules, 2);
  const { positions } = solver.solve(state, { quick: true });
  expect(solver.solve(state, { positions: positions + 10 }).verdict).toBe('winnable');
});

test('finds winnable deals of every grade', () => {
  const deals = Array.from({ length: 16 }, (_, turn) => dealOf(rules, turn + 1));
  const winnable = deals.filter((deal) => solver.solve(deal, { quick: true, positions: 20_000 }).moves);
  expect(new Set(winnable.map((deal) => solver.grade(deal))).size).toBe(3);
});
