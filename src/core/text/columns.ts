// Board text with a line for each column.
import { fail, ok, type Result } from '../result.js';
import { type Line, words } from './lines.js';

export function readColumns(wanted: number, lines: readonly Line[]): Result<string[][], string> {
  const typed = lines.filter(({ kind }) => kind === 'cards').map(({ content }) => words(content));
  const columns = typed.length === wanted ? typed : withBlankColumns(lines, wanted);
  if (columns) return ok(columns);
  const advice = typed.length < wanted ? ' In board text, an empty column is a line with only ":".' : '';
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
