import type { Foundations } from '../../../cards/board.js';
import { fail, ok, type Result } from '../../../result.js';
import { checkDraft, findCardError, type TypedCards } from '../board-check.js';
import { type Board, startingFoundations } from '../board.js';
import type { Rules } from '../rules.js';
import { readColumns } from './columns.js';
import { findRuler, keepsItsSpacing, labelHead } from './display.js';
import { parseFoundations } from './foundations.js';
import { isGap, type Line, readLines, words } from './lines.js';
import { hasRowsOfDeal, readRows, spansOf } from './rows.js';

/** Far above any real board with comments; it bounds the work that a stranger's text can cause. */
export const MAX_BOARD_TEXT_LENGTH = 16_384;

/** What a line of cards is. */
export const TEXT_LAYOUTS = ['columns', 'rows'] as const;
export type TextLayout = (typeof TEXT_LAYOUTS)[number];

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*["[\]{])/;

/** Reads a board as people type it or programs print it. The error is a sentence for whoever gave it. */
export function parseBoard(rules: Rules, typed: string, layout?: TextLayout): Result<Board, string> {
  // UTF-16 with no byte order mark decodes as UTF-8 with a NUL beside each letter.
  const text = typed.replaceAll('\0', '');
  if (text.length > MAX_BOARD_TEXT_LENGTH) {
    return fail(`Board text is at most ${MAX_BOARD_TEXT_LENGTH} characters long.`);
  }
  const board = readBoard(rules, readLines(text), layout);
  if (!board.ok && JSON_START.test(text)) {
    return fail(
      'This is JSON, not board text. Board text has a line of cards for each column, as in ": KS 4D TH".',
    );
  }
  return board;
}

function readBoard(rules: Rules, typedLines: Line[], layout?: TextLayout): Result<Board, string> {
  const ruler = layout === 'columns' ? undefined : findRuler(rules, typedLines);
  const rulerAt = ruler ? typedLines.indexOf(ruler) : 0;
  const lines = [...labelHead(typedLines.slice(0, rulerAt)), ...typedLines.slice(rulerAt)];
  const cardLines = lines.filter(({ kind }) => kind === 'cards');
  const another = ruler && typedLines.findLast(({ content }) => content === ruler.content);
  if (another && another !== ruler) return fail(`There is a second board (${another.place}).`);

  const foundations = readFoundations(rules, lines);
  if (!foundations.ok) return foundations;
  const cells = readCells(lines);
  if (!cells.ok) return cells;

  // The cards are checked line by line first, so that a message can name the line.
  const cardError = findCardError({
    columns: cardLines.map(({ place, content }) => ({
      place,
      cards: words(content).filter((word) => !isGap(word)),
    })),
    cells: cells.value,
    foundations: foundations.value,
  });
  if (cardError) return fail(cardError);

  const columns = ruler ? readDisplay(rules, ruler, cardLines, layout) : readTable(rules, lines, layout);
  if (!columns.ok) return columns;
  return checkDraft(rules, {
    columns: columns.value.map((cards, index) => ({ place: `column ${index + 1}`, cards })),
    cells: cells.value,
    foundations: foundations.value,
  });
}

function readTable(rules: Rules, lines: readonly Line[], layout?: TextLayout): Result<string[][], string> {
  const cardLines = lines.filter(({ kind }) => kind === 'cards');
  const isDealInRows = cardLines.length !== rules.columnHeights.length && hasRowsOfDeal(rules, cardLines);
  const isRows = layout ? layout === 'rows' : isDealInRows;
  return isRows ? readRows(rules, cardLines) : readColumns(rules, lines, !layout);
}

function readDisplay(
  rules: Rules,
  ruler: Line,
  rows: readonly Line[],
  layout?: TextLayout,
): Result<string[][], string> {
  const marks = spansOf(ruler);
  const wanted = rules.columnHeights.length;
  if (marks.length !== wanted)
    return fail(`A board has ${wanted} columns, not ${marks.length} (${ruler.place}).`);
  if (keepsItsSpacing(ruler, rows)) return readRows(rules, rows, marks);
  const needsNoSpacing = hasRowsOfDeal(rules, rows) || rows.every((row) => spansOf(row).length === wanted);
  if (needsNoSpacing || layout) return readRows(rules, rows);
  return fail(
    `The rows under the ruler (${ruler.place}) have lost the spaces that show which column a card is in. Copy them again, or write -- where a row has no card.`,
  );
}

function readFoundations(rules: Rules, lines: readonly Line[]): Result<Foundations, string> {
  const [line, second] = lines.filter(({ kind }) => kind === 'foundations');
  if (second) return fail(`There is a second Foundations line (${second.place}).`);
  return line ? parseFoundations(rules, line.content, line.place) : ok(startingFoundations(rules));
}

function readCells(lines: readonly Line[]): Result<TypedCards<string | null>, string> {
  const [line, second] = lines.filter(({ kind }) => kind === 'cells');
  if (second) return fail(`There is a second Freecells line (${second.place}).`);
  const cards = words(line?.content ?? '').map((word) => (word === '-' || isGap(word) ? null : word));
  return ok({ place: line?.place ?? 'no line', cards });
}
