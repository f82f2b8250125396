// Recognises a secret deal in an imported board, although its columns were reordered, its suits swapped, its
// variant changed or some moves played. Only ranks are compared, and only the cards that are the last to move.
import { type Card, rankOf } from '../../core/cards/cards.js';
import type { Board } from '../../core/cards/board.js';

const BURIED_CARDS = 4;
/** Two unrelated deals of eight columns have this many in common about once in a billion times. */
const COLUMNS_IN_COMMON = 3;

/** The whole layout, then the most buried cards of each column that is long enough. */
export function layoutMarks({ columns }: Pick<Board, 'columns'>): string[] {
  const ranked = columns.filter((column) => column.length > 0).map(ranksOf);
  const buried = ranked
    .filter(({ length }) => length >= BURIED_CARDS)
    .map((ranks) => ranks.slice(0, BURIED_CARDS));
  return [`=${ranked.sort().join('/')}`, ...new Set(buried)];
}

/** Whether two boards come from one deal, given their marks. */
export function isSameDeal(marks: readonly string[], others: readonly string[]): boolean {
  return marks[0] === others[0] || marks.filter((mark) => others.includes(mark)).length >= COLUMNS_IN_COMMON;
}

/** One character a card. */
function ranksOf(column: readonly Card[]): string {
  return column.map((card) => rankOf(card).toString(16)).join('');
}
