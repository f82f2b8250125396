import { DECK, KING, parseCard } from '../../../cards/cards.js';
import { fail, type Result } from '../../../result.js';
import { takeCensus } from '../../../text/census.js';
import { readFoundations } from '../../../text/foundations.js';
import { isGap, type Line, words } from '../../../text/lines.js';
import { readText, type TextLayout } from '../../../text/read.js';
import { hasRowsOfDeal, readRows, spansOf } from '../../../text/rows.js';
import { readTable, type TableShape } from '../../../text/table.js';
import { type OpenState, startingFoundations } from '../board.js';
import { checkDraft } from '../board-check.js';
import { layOut } from '../deal.js';
import { buildsOn, filledCells, type Rules } from '../rules.js';
import { findRuler, keepsItsSpacing, labelHead } from './display.js';

export function parseBoard(rules: Rules, text: string, layout?: TextLayout): Result<OpenState, string> {
  return readText(text, {
    deck: DECK,
    labels: ['foundations', 'cells'],
    deal: (drawn) => layOut(rules, drawn),
    readBoard: (lines) => readBoard(rules, lines, layout),
  });
}

function readBoard(rules: Rules, typedLines: Line[], layout?: TextLayout): Result<OpenState, string> {
  const ruler = layout === 'columns' ? undefined : findRuler(rules, typedLines);
  const another = ruler && typedLines.findLast(({ content }) => content === ruler.content);
  if (another && another !== ruler) return fail(`There is a second board (${another.place}).`);
  const rulerAt = ruler ? typedLines.indexOf(ruler) : 0;
  const lines = labelDealtCells(rules, [
    ...labelHead(typedLines.slice(0, rulerAt)),
    ...typedLines.slice(rulerAt),
  ]);
  const cardLines = lines.filter(({ kind }) => kind === 'cards');

  const foundations = readFoundations(lines, startingFoundations(rules), KING);
  if (!foundations.ok) return foundations;
  const { place = 'no line', content = '' } = lines.find(({ kind }) => kind === 'cells') ?? {};
  const cells = { place, cards: words(content).map((word) => (word === '-' || isGap(word) ? null : word)) };

  // The cards are checked line by line first, so that a message can name the line.
  const typed = cardLines.map((line) => ({
    ...line,
    cards: words(line.content).filter((word) => !isGap(word)),
  }));
  const census = takeCensus(DECK, [...typed, cells], foundations.value);
  if (!census.ok) return census;

  const columns = ruler
    ? readDisplay(rules, ruler, cardLines, layout)
    : readTable(shapeOf(rules), lines, layout);
  if (!columns.ok) {
    const mayHoldCells = rules.cells > 0 && content === '' && typed.length === rules.columnHeights.length + 1;
    return mayHoldCells
      ? fail(`${columns.error} If a line holds the free cells, begin it with "Freecells:".`)
      : columns;
  }
  return checkDraft(rules, {
    columns: columns.value.map((cards, index) => ({ place: `column ${index + 1}`, cards })),
    cells,
    foundations: foundations.value,
  });
}

function shapeOf(rules: Rules): TableShape {
  return {
    columnHeights: rules.columnHeights,
    buildsOn: (card, base) =>
      !isGap(card) && !isGap(base) && buildsOn(rules, parseCard(card)!, parseCard(base)!),
  };
}

/** A deal is often published with the cards left over on a line of their own, above or below the table. */
function labelDealtCells(rules: Rules, lines: Line[]): Line[] {
  const { columnHeights } = rules;
  if (lines.some(({ kind }) => kind === 'cells')) return lines;
  const cardLines = lines.filter(({ kind }) => kind === 'cards');
  const lengthOf = ({ content }: Line): number => words(content).length;
  const leftOver = [cardLines.at(-1), cardLines[0]].find((line) => {
    if (!line || line.isLabelled || lengthOf(line) !== filledCells(rules)) return false;
    const table = cardLines.filter((other) => other !== line);
    return hasRowsOfDeal(columnHeights, table) || table.map(lengthOf).join() === columnHeights.join();
  });
  return lines.map((line) => (line === leftOver ? { ...line, kind: 'cells' } : line));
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
  if (keepsItsSpacing(ruler, rows)) return readRows(rules.columnHeights, rows, marks);
  const needsNoSpacing =
    hasRowsOfDeal(rules.columnHeights, rows) || rows.every((row) => spansOf(row).length === wanted);
  if (needsNoSpacing || layout) return readRows(rules.columnHeights, rows);
  return fail(
    `The rows under the ruler (${ruler.place}) have lost the spaces that show which column a card is in. Copy them again, or write -- where a row has no card.`,
  );
}
