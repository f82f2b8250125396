// `npm run bench:solver -- reference` checks all the verdicts, with a larger budget.
import { readFileSync } from 'node:fs';
import { expectGoodLine } from '../../../../../test/support/lines.js';
import { isWinningLine, numberedDeal, VARIANTS } from '../engine.js';
import { solve } from './index.js';

function rowsOf(name) {
  const lines = readFileSync(`test/fixtures/${name}`, 'utf8').trim().split(/\r?\n/);
  return lines.slice(1).map((line) => line.split(','));
}

test.each([
  ['streets-and-alleys', 100, 95],
  ['beleaguered-castle', 100, 95],
  ['stronghold', 100, 95],
  ['penelopes-web', 60, 40],
  ['freecell', 200_000, 3],
  ['bakers-game', 100, 100],
  ['forecell', 100, 98],
  ['eight-off', 100, 100],
  ['seahaven-towers', 100, 98],
  ['somerset', 100, 98],
  ['fortress', 100, 100],
  ['bakers-dozen', 50, 44],
])('contradicts no reference verdict in %s deals 1 to %i', (variant, last, leastDecided) => {
  const rules = VARIANTS[variant];
  let decided = 0;
  for (const [id, number, expected] of rowsOf('verdicts.csv')) {
    if (id !== variant || Number(number) > last) continue;
    const board = numberedDeal(rules, Number(number));
    const { verdict, moves } = solve(rules, board, {
      positions: variant === 'freecell' ? 500_000 : 50_000,
      quick: true,
    });
    if (verdict === 'unknown') continue;
    decided++;
    if (expected !== 'open') expect([number, verdict]).toEqual([number, expected]);
    if (moves) expectGoodLine(rules, board, moves);
  }
  expect(decided).toBeGreaterThanOrEqual(leastDecided);
});

test.each(rowsOf('traps.csv'))(
  'wins %s deal %s, which a careless pruning would call lost',
  (variant, number, line) => {
    const rules = VARIANTS[variant];
    const board = numberedDeal(rules, Number(number));
    const intents = line.split(' ').map((move) => ({ card: move.slice(0, 2), to: move.slice(3) }));
    expect(isWinningLine(rules, board, intents)).toBe(true);
    expect(solve(rules, board, { positions: 1_000_000, quick: true }).verdict).toBe('winnable');
  },
);

test("wins a deal of Penelope's Web that is lost unless cards come back", () => {
  const rules = VARIANTS['penelopes-web'];
  const board = numberedDeal(rules, 28);
  const { moves } = solve(rules, board, { quick: true });
  expect(moves.some(({ from }) => from === 'foundation')).toBe(true);
  expect(solve({ ...rules, takeBack: false }, board).verdict).toBe('unwinnable');
});
