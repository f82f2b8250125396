import fc from 'fast-check';
import { columnHeight, layOutTable } from './index.js';

const plans = fc.record({
  arrangement: fc.constantFrom('above', 'beside', 'wrapped'),
  cells: fc.nat(8),
  columnHeights: fc.array(
    fc.nat(19).map((count) => columnHeight(count, 0.4)),
    { minLength: 8, maxLength: 13 },
  ),
  gap: fc.constantFrom(0.05, 0.14, 0.3),
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('gives every pile a place of its own, on the table and tall enough for its cards', () => {
  fc.assert(
    fc.property(plans, (plan) => {
      const { cells, foundations, columns, tray, width, height } = layOutTable(plan);
      const piles = [...cells, ...foundations, ...columns];
      expect(piles).toHaveLength(plan.cells + 4 + plan.columnHeights.length);
      expect(piles.filter((a) => piles.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect(piles.filter((a) => a.x < 0 || a.x + a.width > width || a.y + a.height > height)).toEqual([]);
      expect(columns.filter((column, index) => column.height < plan.columnHeights[index])).toEqual([]);
      expect(piles.filter((pile) => overlap(pile, tray))).toEqual(foundations);
    }),
    { seed: 1 },
  );
});
