import type { Board } from '../cards/board.js';
import type { Traits } from './family.js';

/**
 * The longest run that can move onto a column where it must be able to go card by card. Empty columns are resting
 * places only where they take any card, and the destination is never one.
 */
export function runLimit(
  { runs, emptyColumn }: Pick<Traits, 'runs' | 'emptyColumn'>,
  { cells, columns }: Pick<Board, 'cells' | 'columns'>,
  toEmptyColumn: boolean,
): number {
  if (!runs) return 1;
  const emptyCells = cells.filter((card) => card === null).length;
  if (emptyColumn !== 'any') return emptyCells + 1;
  const emptyColumns = columns.filter((column) => column.length === 0).length;
  return (emptyCells + 1) * 2 ** (emptyColumns - Number(toEmptyColumn));
}
