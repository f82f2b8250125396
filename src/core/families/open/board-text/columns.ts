// Board text with a line for each column.
import { fail, ok, type Result } from '../../../result.js';
import type { Rules } from '../rules.js';
import { type Line, words } from './lines.js';

const IF_ROWS = 'If each line is a row of the table, set the layout to rows.';
const EMPTY_COLUMN = 'In board text, an empty column is a line with only ":".';

/** `mayBeRows` is false once the reader has been told that the lines are columns. */
export function readColumns(
  rules: Rules,
  lines: readonly Line[],
  mayBeRows: boolean,
): Result<string[][], string> {
  const wanted = rules.columnHeights.length;
  const typed = lines.filter(({ kind }) => kind === 'cards').map(({ content }) => words(content));
  if (typed.length === wanted) return ok(typed);

  // Rows padded with empty columns would pass as another board, so they are neither padded nor advised to be.
  const lengths = typed.map(({ length }) => length);
  const couldBeRows = lengths.every((length, row) => length > 0 && length <= (lengths[row - 1] ?? wanted));
  const looksLikeRows = mayBeRows && couldBeRows && lengths[0] === wanted;
  const padded = looksLikeRows ? null : withBlankColumns(lines, wanted);
  if (padded) return ok(padded);
  const advice = couldBeRows ? ` ${IF_ROWS}` : typed.length < wanted ? ` ${EMPTY_COLUMN}` : '';
  return fail(`A board has ${wanted} columns, not ${typed.length}.${advice}`);
}

/** Takes blank lines for empty columns, if there is exactly one way in which that gives `wanted` columns. */
function withBlankColumns(lines: readonly Line[], wanted: number): string[][] | null {
  const first = lines.findIndex(({ kind }) => kind === 'cards');
  const last = lines.findLastIndex(({ kind }) => kind === 'cards');
  const inner = lines
    .slice(first, last + 1)
    .filter(({ kind }) => kind === 'cards' || kind === 'blank')
    .map(({ content }) => words(content));
  const lacking = wanted - inner.length;
  const mostBefore = Math.min(lacking, countBlanks(lines.slice(0, first).reverse()));
  const fewestBefore = Math.max(0, lacking - countBlanks(lines.slice(last + 1)));
  if (mostBefore !== fewestBefore) return null;
  return Array.from({ length: wanted }, (_, column) => inner[column - mostBefore] ?? []);
}

/** How many lines at the start are blank. */
function countBlanks(lines: readonly Line[]): number {
  const end = lines.findIndex(({ kind }) => kind !== 'blank');
  return end < 0 ? lines.length : end;
}
