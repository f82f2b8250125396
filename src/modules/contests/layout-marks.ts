// Recognises a secret deal in an imported board, although its columns were reordered, its suits swapped, its
// variant changed or some moves played. Only ranks are compared, and only the cards that are the last to move.
// Marks are made from what lies face up, so a refused import never confirms a guess at a hidden card.
import type { Board } from '../../core/cards/board.js';
import { type Card, rankOf } from '../../core/cards/cards.js';

const BURIED_CARDS = 4;
/** Two unrelated deals of eight columns have this many in common about once in a billion times. */
const COLUMNS_IN_COMMON = 3;

/** The whole layout, then the most buried cards of each column that is long enough. Contests store them. */
export function layoutMarks({ columns, faceDown }: Board): string[] {
  const layout = columns.map((column, index) => '?'.repeat(faceDown[index]) + ranksOf(column));
  const buried = columns
    .filter(({ length }) => length >= BURIED_CARDS)
    .map((column) => column.slice(0, BURIED_CARDS))
    .filter((cards) => !isBuilt(cards))
    .map(ranksOf);
  return [`=${layout.filter(Boolean).sort().join('/')}`, ...new Set(buried)];
}

/** Whether two boards come from one deal, given their marks. */
export function isSameDeal(marks: readonly string[], others: readonly string[]): boolean {
  const shared = marks.filter((mark) => others.includes(mark));
  return shared.length >= COLUMNS_IN_COMMON || shared.some((mark) => mark.startsWith('='));
}

/** Late positions of unrelated deals, as puzzles are, have such sequences in common. */
function isBuilt(cards: readonly Card[]): boolean {
  return cards.slice(1).every((card, index) => Math.abs(rankOf(card) - rankOf(cards[index])) === 1);
}

/** One character a card. */
function ranksOf(column: readonly Card[]): string {
  return column.map((card) => rankOf(card).toString(16)).join('');
}
