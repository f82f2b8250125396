// Freecell Solver's default display: cells over "---" marks with the foundations beside them, a ruler, then rows.
import type { Rules } from '../rules.js';
import { type Line, words } from '../../../text/lines.js';
import { indexUnder, spansOf } from '../../../text/rows.js';

const RULER = /^--(?: --)+$/;
const PRINTED_RULER = /^ *--(?: {2}--)+ *$/;
const CELL_MARKS = /^---(?: ---)*$/;
const FOUNDATIONS = /\bH-\w+\W+C-\w+\W+D-\w+\W+S-\w+/i;

/** A line of "--" is a mere rule unless it is spaced as printed or has a mark a column, and unlabelled cards follow. */
export function findRuler(rules: Rules, lines: readonly Line[]): Line | undefined {
  const at = lines.findIndex(
    ({ content, spaced }) =>
      (spaced.startsWith(' ') && PRINTED_RULER.test(spaced)) ||
      (RULER.test(content) && words(content).length === rules.columnHeights.length),
  );
  const below = lines.slice(at + 1).filter(({ kind }) => kind === 'cards');
  return at >= 0 && below.length > 0 && !below.some(({ isLabelled }) => isLabelled) ? lines[at] : undefined;
}

/**
 * Whether the display has kept the spaces that place its cards. Pasting can run them together, or trim the start of
 * each line: the ruler's own spaces show the first, and the lack of any indented line the second.
 */
export function keepsItsSpacing(ruler: Line, rows: readonly Line[]): boolean {
  return PRINTED_RULER.test(ruler.spaced) && [ruler, ...rows].some(({ spaced }) => spaced.startsWith(' '));
}

/** The lines above the ruler, with the display's unlabelled cells and foundations as if they had their labels. */
export function labelHead(head: readonly Line[]): Line[] {
  const labelled: Line[] = [];
  const cells: string[] = [];
  let cellsLine: Line | undefined;
  const lines = head.filter(({ kind }) => kind !== 'blank');
  for (const [index, line] of lines.entries()) {
    const foundations = line.kind === 'foundations' ? undefined : FOUNDATIONS.exec(line.content)?.[0];
    if (foundations) labelled.push({ ...line, kind: 'foundations', content: foundations });
    const marks = lines.at(index + 1);
    const isOverMarks = marks && CELL_MARKS.test(marks.content);
    if (foundations || (isOverMarks && line.kind === 'cards')) {
      cellsLine ??= line;
      cells.push(...cellsOver(isOverMarks ? marks : undefined, line));
    } else labelled.push(line);
  }
  return cellsLine ? [...labelled, { ...cellsLine, kind: 'cells', content: cells.join(' ') }] : labelled;
}

/** A word for each mark, "-" where it has no card. Cards that have slipped off their marks fill the first cells. */
function cellsOver(marks: Line | undefined, line: Line): string[] {
  const guide = marks ? spansOf(marks) : [];
  const cards = spansOf({ spaced: line.spaced.replace(FOUNDATIONS, '') });
  const placed = guide.map((_, cell) => cards.find((card) => indexUnder(card, guide) === cell)?.word ?? '-');
  const isAligned = placed.filter((word) => word !== '-').length === cards.length;
  return isAligned ? placed : cards.map(({ word }) => word);
}
