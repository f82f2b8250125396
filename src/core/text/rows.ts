// Board text with a line for each row of the table, as the cards look when they are dealt.
import { fail, ok, type Result } from '../result.js';
import { isGap, type Line, WORD, words } from './lines.js';

/** A word and where it stands across the line, in characters. */
export interface Span {
  word: string;
  start: number;
  end: number;
}

/** How many cards each column is dealt. */
type Heights = readonly number[];

const FIELD_SEPARATOR = /[\t,;|]/;
/** A field of a spreadsheet or table counts as two characters with two after them. */
const FIELD_WIDTH = 4;
/** Spacing varies by this much when some cards are written "10H" and others "9H". */
const SLACK = 2;
/** How far apart people and programs set the columns, in characters. */
const PITCHES = [3, 4, 5, 6];

/** Whether the lines have exactly the lengths of the rows that the variant deals. */
export function hasRowsOfDeal(columnHeights: Heights, rows: readonly Line[]): boolean {
  const lengths = rows.map(({ content }) => words(content).filter((word) => !isGap(word)).length);
  return (
    rows.length === Math.max(...columnHeights) &&
    lengths.every((length, row) => length === columnsDealtIn(columnHeights, row).length)
  );
}

/** Whether unlabelled lines shorten as rows do, and either begin with a full row or show a gap. */
export function looksLikeRows(columnHeights: Heights, lines: readonly Line[]): boolean {
  const rows = lines.map(spansOf);
  const lengths = lines.map(({ content }) => words(content).filter((word) => !isGap(word)).length);
  const shorten = lengths.every((length, row) => length <= (lengths[row - 1] ?? columnHeights.length));
  const isSpacedOut = rows[0]?.length === columnHeights.length || rows.some((spans) => showsGap(spans));
  return shorten && isSpacedOut && !lines.some(({ isLabelled }) => isLabelled);
}

/**
 * A row with fewer cards than there are columns is placed by position: under `ruler` if there is one, and otherwise
 * under the last full row. If its spacing shows no gap, it fills the columns that the deal does, or else the first.
 */
export function readRows(
  columnHeights: Heights,
  rows: readonly Line[],
  ruler?: Span[],
): Result<string[][], string> {
  const columns = columnHeights.map((): string[] => []);
  const isDeal = hasRowsOfDeal(columnHeights, rows);
  const lacksFullRow = rows.every((row) => spansOf(row).length < columns.length);
  if (lacksFullRow && rows.some((row) => showsGap(spansOf(row)))) ruler ??= gridOf(columns.length, rows);
  let guide = ruler;
  for (const [row, line] of rows.entries()) {
    const spans = spansOf(line);
    if (spans.length > columns.length) {
      return fail(`A row has at most ${columns.length} cards, not ${spans.length} (${line.place}).`);
    }
    const isFull = spans.length === columns.length;
    let places = isDeal && !isFull ? columnsDealtIn(columnHeights, row) : [...spans.keys()];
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
  const fields = spaced
    .replace(/^\s*\|/, '')
    .split(FIELD_SEPARATOR)
    .map((field) => field.match(WORD) ?? []);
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

/** With no full row to go by: where the columns stand, if just one even spacing fits every card. */
function gridOf(columns: number, rows: readonly Line[]): Span[] | undefined {
  const spans = rows.flatMap(spansOf);
  const isTable = rows.some(({ spaced }) => FIELD_SEPARATOR.test(spaced));
  const grids = (isTable ? [FIELD_WIDTH] : PITCHES)
    .filter(
      (pitch) =>
        spans.every(({ start }) => start % pitch === 0) ||
        spans.every(({ end }) => end % pitch === pitch - 1),
    )
    .map((pitch) =>
      Array.from({ length: columns }, (_, index) => ({
        word: '',
        start: index * pitch,
        end: (index + 1) * pitch,
      })),
    )
    .filter((grid) => spans.every((span) => indexUnder(span, grid) >= 0));
  return grids.length === 1 ? grids[0] : undefined;
}

function columnsDealtIn(columnHeights: Heights, row: number): number[] {
  return [...columnHeights.keys()].filter((column) => row < columnHeights[column]);
}

function showsGap(spans: readonly Span[], guide?: readonly Span[]): boolean {
  const usual = guide ? Math.min(...spacesBetween(guide)) : 1;
  const indent = (spans[0]?.start ?? 0) - (guide?.[0].start ?? 0);
  return indent > SLACK || spacesBetween(spans).some((spaces) => spaces > usual + SLACK);
}

function spacesBetween(spans: readonly Span[]): number[] {
  return spans.slice(1).map(({ start }, index) => start - spans[index].end);
}
