import { cards, dealOf, searchPlainly } from '../../../../../test/support/classics.js';
import { shuffle } from '../../../cards/shuffle.js';
import { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import { classicState } from '../../classic/state.js';
import { isWinningLine, playStep } from '../../play.js';
import { SPIDER_VARIANTS } from '../index.js';
import { ExhaustiveSearch } from './exhaustive.js';
import { SPIDER_SOLVERS } from './index.js';
import { moveOf, movesOf } from './line.js';
import { DEAL_STEP } from './step.js';
import { Table } from './table.js';

const rules = SPIDER_VARIANTS.spider;
const solver = SPIDER_SOLVERS.spider;

/** Some whole suits over all ten columns, most of them face down, with or without a deal to come. */
function latePosition(random: () => number) {
  const below = (count: number) => Math.floor(random() * count);
  const { deck } = random() < 0.5 ? rules : SPIDER_VARIANTS['spider-two-suits'];
  const left = shuffle(deck.slice(0, 13 * (2 + below(7))), below);
  const stock = left.splice(0, left.length > 30 && random() < 0.3 ? 10 : 0);
  const piles = Array.from({ length: 10 }, (_, column) => left.filter((__, turn) => turn % 10 === column));
  const columns = piles.map((pile) => pile.splice(-1 - below(2)));
  return classicState({ columns, faceDown: piles, stock });
}

const countMoves = (state) => rules.moves(rules.view(state)).length || Infinity;

test('wins a late position by a line that replays, or loses it as a plain search does', () => {
  const random = seededRandom(1);
  const counts = { won: 0, lost: 0 };
  for (let turn = 0; turn < 70; turn++) {
    // Every other one is the tightest of many, since few positions are lost.
    const tries = Array.from({ length: turn % 2 ? 20 : 1 }, () => latePosition(random));
    const [state] = tries.sort((a, b) => countMoves(a) - countMoves(b));
    const meter = Meter.start({ positions: 2000 });
    const search = new ExhaustiveSearch(state, meter.memory);
    const progress = meter.run(search, Infinity);
    if (progress === 'won') {
      expect(isWinningLine(rules, state, movesOf(rules, state, search.line()))).toBe(true);
      counts.won++;
    } else if (progress === 'exhausted') {
      expect(searchPlainly(rules, state, 1e5)).toBe(Infinity);
      expect(solver.solve(state).verdict).toBe('unwinnable');
      counts.lost++;
    }
  }
  expect(counts.won).toBeGreaterThan(5);
  expect(counts.lost).toBeGreaterThan(5);
});

test.each(Object.keys(SPIDER_VARIANTS))("sees the rules' own moves all along a win of %s", (id) => {
  let state = dealOf(SPIDER_VARIANTS[id], 1);
  const table = new Table(state, Meter.start({}).memory);
  const named = ({ card, from, to, count }) => `${card} ${from} ${to} ${count}`;
  for (const move of SPIDER_SOLVERS[id].solve(state, { quick: true }).moves) {
    const steps = [...table.steps.slice(0, table.listSteps()), ...(table.canDeal() ? [DEAL_STEP] : [])];
    const listed = steps.map((step) => named(moveOf(state.columns, step)));
    const spareColumns = state.columns
      .flatMap((column, index) => (column.length ? [] : `column-${index + 1}`))
      .slice(1);
    const legal = rules
      .moves(rules.view(state))
      .filter(({ to }) => state.stock.length || !spareColumns.includes(to));
    expect(listed.toSorted()).toEqual(legal.map(named).toSorted());
    table.play(steps[listed.indexOf(named(move))]);
    state = playStep(rules, state, move).state;
  }
  expect(table.cost()).toBe(0);
});

test.each([
  [
    'must be split over nine columns before the deal',
    'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S',
    'AS KH QH JH TH 9H 8H 7H 6H 5H',
    '4H 3H 2H AH',
  ],
  ['are too few to fill the columns', 'KS QS JS', 'TS 9S 8S 7S 6S 5S 4S 3S 2S AS', ''],
  [
    'cover a full run',
    'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS AH',
    '',
    'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H',
  ],
])('wins when the cards %s', (_, first, stock, second) => {
  const columns = Array.from({ length: 10 }, (__, index) => cards([first, second][index] ?? ''));
  expect(solver.solve(classicState({ columns, stock: cards(stock) })).verdict).toBe('winnable');
});

test('gives a much shorter line unless any will do', () => {
  const state = dealOf(SPIDER_VARIANTS['spider-one-suit'], 1);
  const [first, short] = [true, false].map(
    (quick) => SPIDER_SOLVERS['spider-one-suit'].solve(state, { quick }).moves!,
  );
  expect(short.length).toBeLessThan(first.length * 0.9);
});

test.each([{ positions: 300 }, { milliseconds: 0 }, { megabytes: 0.2 }, { shouldStop: () => true }])(
  'suggests a legal move when %j runs out',
  (budget) => {
    const state = dealOf(rules, 1);
    const { verdict, bestMove } = solver.solve(state, budget);
    expect(verdict).toBe('unknown');
    expect(rules.resolve(rules.view(state), bestMove!).ok).toBe(true);
  },
);

test.each(Object.keys(SPIDER_VARIANTS))('tells easy deals of %s from hard ones', (id) => {
  const grades = new Set();
  for (let number = 1; number <= 20 && !(grades.has('easy') && grades.has('hard')); number++) {
    grades.add(SPIDER_SOLVERS[id].grade(dealOf(SPIDER_VARIANTS[id], number)));
  }
  expect([...grades]).toEqual(expect.arrayContaining(['easy', 'hard']));
});
