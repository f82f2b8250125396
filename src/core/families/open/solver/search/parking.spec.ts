// A small position has few fixed cards to dig through, so the digs are held to single moves on whole deals.
import { runAlone } from '../../../../../../test/support/searches.js';
import { numberedDeal, VARIANTS } from '../../engine.js';

const SCALE = Number(process.env.SOLVER_CASES ?? 1);

// With so few cells, many deals are lost and the wins are narrow.
test.each([
  { build: 'any', emptyColumn: 'any', cells: 1, deals: 30 },
  { build: 'any', emptyColumn: 'king', cells: 1, deals: 30 },
  { build: 'alternate', emptyColumn: 'any', cells: 1, deals: 300 },
  { build: 'alternate', emptyColumn: 'king', cells: 2, deals: 60 },
  { build: 'suit', emptyColumn: 'any', cells: 3, deals: 500 },
  { build: 'suit', emptyColumn: 'king', cells: 4, deals: 200 },
] as const)(
  'digs lose no win, building by $build with empty columns for $emptyColumn',
  ({ deals, ...mixture }) => {
    const rules = { ...VARIANTS.freecell, ...mixture };
    let losses = 0;
    for (let number = 1; number <= deals * SCALE; number++) {
      const board = numberedDeal(rules, number);
      if (runAlone('refining', rules, board) !== 'unwinnable') continue;
      losses++;
      expect([number, runAlone('suit-blind', rules, board)]).not.toContain('winnable');
    }
    expect(losses).toBeGreaterThan(0);
  },
);
