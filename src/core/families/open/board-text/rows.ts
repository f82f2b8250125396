// Board text with a line for each row of the table, as the cards look when they are dealt.
import { fail, ok, type Result } from '../../../result.js';
import type { Rules } from '../rules.js';
import { isGap, type Line, WORD, words } from './lines.js';

/** A word and where it stands across the line, in characters. */
export interface Span {
  word: string;
  start: number;
  end: number;
}

const FIELD_SEPARATOR = /[\t,;|]/;
/** A field of a spreadsheet or table counts as two characters with two after them. */
const FIELD_WIDTH = 4;
/** Spacing varies by this much when some cards are written "10H" and others "9H". */
const SLACK = 2;

/** Whether the lines have exactly the lengths of the rows that the variant deals. */
export function hasRowsOfDeal(rules: Rules, rows: readonly Line[]): boolean {
  const lengths = rows.map(({ content }) => words(content).filter((word) => !isGap(word)).length);
  return (
    rows.length === Math.max(...rules.columnHeights) &&
    lengths.every((length, row) => length === columnsDealtIn(rules, row).length)
  );
}

/**
 * A row with fewer cards than there are columns is placed by position: under `ruler` if there is one, and otherwise
 * under the last full row. If its spacing shows no gap, it fills the columns that the deal does, or else the first.
 */
export function readRows(rules: Rules, rows: readonly Line[], ruler?: Span[]): Result<string[][], string> {
  const columns = rules.columnHeights.map((): string[] => []);
  const isDeal = hasRowsOfDeal(rules, rows);
  let guide = ruler;
  for (const [row, line] of rows.entries()) {
    const spans = spansOf(line);
    if (spans.length > columns.length) {
      return fail(`A row has at most ${columns.length} cards, not ${spans.length} (${line.place}).`);
    }
    const isFull = spans.length === columns.length;
    let places = isDeal && !isFull ? columnsDealtIn(rules, row) : [...spans.keys()];
    if (!isFull && (ruler || showsGap(spans, guide)))
      places = spans.map((span) => indexUnder(span, guide ?? []));
    if (isFull && !ruler) guide = spans;

    for (const [index, { word }] of spans.entries()) {
      if (isGap(word)) continue;
      if (columns[places[index]]?.length !== row) {
        return fail(
          `Cannot tell which column ${word} is in (${line.place}). Write -- where a row has no card.`,
        );
      }
      columns[places[index]].push(word);
    }
  }
  return ok(columns);
}

export function spansOf({ spaced }: Pick<Line, 'spaced'>): Span[] {
  const fields = spaced.split(FIELD_SEPARATOR).map((field) => field.match(WORD) ?? []);
  if (fields.length > 1 && fields.every(({ length }) => length <= 1)) {
    return fields.flatMap(([word], index) =>
      word ? [{ word, start: index * FIELD_WIDTH, end: index * FIELD_WIDTH + 2 }] : [],
    );
  }
  return [...spaced.matchAll(WORD)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
}

/** Which word of `guide` stands over `span`, or -1 unless exactly one does. */
export function indexUnder(span: Span, guide: readonly Span[]): number {
  const over = guide.filter(({ start, end }) => start < span.end && span.start < end);
  return over.length === 1 ? guide.indexOf(over[0]) : -1;
}

function columnsDealtIn({ columnHeights }: Rules, row: number): number[] {
  return [...columnHeights.keys()].filter((column) => row < columnHeights[column]);
}

function showsGap(spans: readonly Span[], guide: readonly Span[] | undefined): boolean {
  const usual = guide ? Math.min(...spacesBetween(guide)) : 1;
  const indent = (spans[0]?.start ?? 0) - (guide?.[0].start ?? 0);
  return indent > SLACK || spacesBetween(spans).some((spaces) => spaces > usual + SLACK);
}

function spacesBetween(spans: readonly Span[]): number[] {
  return spans.slice(1).map(({ start }, index) => start - spans[index].end);
}
