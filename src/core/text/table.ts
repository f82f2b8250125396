// Decides whether the lines of board text are the table's columns or its rows, and never by a guess.
import { fail, type Result } from '../result.js';
import { readColumns } from './columns.js';
import type { Line } from './lines.js';
import type { TextLayout } from './read.js';
import { hasRowsOfDeal, looksLikeRows, readRows } from './rows.js';

export interface TableShape {
  /** How many cards each column is dealt. */
  columnHeights: readonly number[];
  /** Whether play can put one card on another, both as they were typed. */
  buildsOn(card: string, base: string): boolean;
}

/** Each column's words, buried card first. */
export function readTable(
  shape: TableShape,
  lines: readonly Line[],
  layout?: TextLayout,
): Result<string[][], string> {
  const { columnHeights } = shape;
  const cardLines = lines.filter(({ kind }) => kind === 'cards');
  const hasLineEach = cardLines.length === columnHeights.length;
  const isRows =
    lines.some(({ kind }) => kind === 'numbers') && !cardLines.some(({ isLabelled }) => isLabelled);
  if (layout ? layout === 'rows' : isRows || (!hasLineEach && hasRowsOfDeal(columnHeights, cardLines))) {
    return readRows(columnHeights, cardLines);
  }

  const mayBeRows = !layout && looksLikeRows(columnHeights, cardLines);
  if (mayBeRows && !hasLineEach) {
    return fail(
      `A board has ${columnHeights.length} columns, not ${cardLines.length}. If each line is a row of the table, set the layout to rows.`,
    );
  }
  const columns = readColumns(columnHeights.length, lines);
  if (!mayBeRows) return columns;
  const isSettled = canArise(shape, columns) && !canArise(shape, readRows(columnHeights, cardLines));
  return isSettled
    ? columns
    : fail(
        'These lines could be the columns of the table or its rows. Set the layout to columns or to rows.',
      );
}

/** Whether play could lead to this table: every card beyond a column's dealt height builds on the one under it. */
function canArise(shape: TableShape, table: Result<string[][], string>): boolean {
  return (
    table.ok &&
    table.value.every((cards, column) =>
      cards.every(
        (card, depth) => depth < shape.columnHeights[column] || shape.buildsOn(card, cards[depth - 1]),
      ),
    )
  );
}
