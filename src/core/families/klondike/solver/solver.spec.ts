import { dealOf, searchPlainly } from '../../../../../test/support/classics.js';
import { smallPosition, withoutColumnOrder } from '../../../../../test/support/klondike.js';
import { Memory } from '../../../search/memory.js';
import { seededRandom } from '../../../search/random.js';
import { isWinningLine, replay } from '../../play.js';
import { KLONDIKE_VARIANTS } from '../index.js';
import { CARDS } from './codes.js';
import { DrawOneSearch } from './draw-one-search.js';
import { KLONDIKE_SOLVERS } from './index.js';
import { Layout } from './layout.js';
import { Position } from './position.js';

/** Tries every step from every position, so it checks the pruning on larger games than the rules' own moves can. */
function winsByAnySteps(layout: Layout, limit: number): boolean | null {
  const open = [Position.atStart(layout)];
  const seen = new Set<string>();
  for (let position = open.pop(); position; position = open.pop()) {
    if (position.isWon) return true;
    if (seen.size > limit) return null;
    for (let step = 0; step < 2 * CARDS; step++) {
      if (!position.allows(step)) continue;
      const next = new Position(layout);
      next.copy(position);
      next.play(step);
      const key = `${next.highKey} ${next.lowKey} ${next.drawable}`;
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return false;
}

describe.each([
  ['klondike', [12], [1, 8, 3]],
  ['klondike-three', [7, 10, 12, 14, 23], [1, 5, 2]],
] as const)('%s', (id, lostDeals, graded) => {
  const [rules, solver] = [KLONDIKE_VARIANTS[id], KLONDIKE_SOLVERS[id]];
  const random = seededRandom(1);
  const positions = Array.from({ length: 300 }, (_, index) => smallPosition(rules, 2 + (index % 6), random));
  const verdicts = positions.map((state) => solver.solve(state, { quick: true }).verdict);
  const lost = positions.filter((_, index) => verdicts[index] === 'unwinnable');

  test('agrees with other solvers on which of the first deals are lost', () => {
    const numbers = Array.from({ length: 25 }, (_, index) => index + 1);
    const isLost = (number) => solver.solve(dealOf(rules, number), { quick: true }).verdict === 'unwinnable';
    expect(numbers.filter(isLost)).toEqual(lostDeals);
  });

  test('calls a position lost only if no legal moves win it', () => {
    const lengths = lost.slice(0, 30).map((state) => searchPlainly(withoutColumnOrder(rules), state, 400));
    expect(new Set(lengths.filter((length) => length !== null))).toEqual(new Set([Infinity]));
    const wins = lost.map((state) => winsByAnySteps(new Layout(state, rules.drawSize), 2000));
    expect(wins).not.toContain(true);
    expect(wins.filter((win) => win === false).length).toBeGreaterThan(20);
  });

  test('shortens a line, and wins by it under auto home too', () => {
    const winnable = positions.filter((_, index) => verdicts[index] === 'winnable');
    for (const state of [dealOf(rules, 2), ...winnable.slice(0, 12)]) {
      const lines = [true, false].map((quick) => solver.solve(state, { quick }).moves!);
      for (const line of lines) {
        const played = replay(rules, state, solver.underAutoHome!(state, line), true);
        expect(played.ok && isWinningLine(rules, played.value.state, [])).toBe(true);
      }
    }
    expect(solver.solve(dealOf(rules, 2)).moves!.length).toBeLessThan(100);
  });

  test.each([{ positions: 30 }, { megabytes: 0.01 }, { milliseconds: 0 }, { shouldStop: () => true }])(
    'gives up with a legal move at %o',
    (budget) => {
      const state = dealOf(rules, 100_110);
      const { verdict, bestMove } = solver.solve(state, budget);
      expect(verdict).toBe('unknown');
      expect(rules.resolve(rules.view(state), bestMove!)).toEqual({ ok: true, value: bestMove });
    },
  );

  test('grades a deal by how often a player who sees only the board wins it', () => {
    expect(graded.map((number) => solver.grade(dealOf(rules, number)))).toEqual(['easy', 'medium', 'hard']);
  });
});

test('the search of draw one answers each question as a fresh search would', () => {
  const random = seededRandom(2);
  const answers = new Set<string>();
  for (let count = 0; count < 20; count++) {
    const layout = new Layout(smallPosition(KLONDIKE_VARIANTS.klondike, 5, random), 1);
    const search = new DrawOneSearch(layout, new Memory(16));
    for (let game = 0; game < 4; game++) {
      const position = Position.atStart(layout);
      for (let tries = 0; tries < 300; tries++) {
        const step = Math.floor(random() * 2 * CARDS);
        if (!position.allows(step)) continue;
        position.play(step);
        const fresh = new DrawOneSearch(layout, new Memory(16));
        const [remembered, found] = [search, fresh].map((one) => (one.ask(position), one.advance(Infinity)));
        fresh.release();
        expect(remembered).toBe(found);
        answers.add(found);
      }
    }
    search.release();
  }
  expect(answers).toEqual(new Set(['won', 'exhausted']));
});
