// What reading board text is in every family.
import { NO_FOUNDATIONS } from '../cards/board.js';
import type { Card } from '../cards/cards.js';
import { fail, ok, type Result } from '../result.js';
import { takeCensus, toCards } from './census.js';
import { type Line, readLines, words } from './lines.js';

/** Far above any real board with comments; it bounds the work that a stranger's text can cause. */
export const MAX_BOARD_TEXT_LENGTH = 16_384;

/** What a line of cards is. */
export const TEXT_LAYOUTS = ['columns', 'rows'] as const;
export type TextLayout = (typeof TEXT_LAYOUTS)[number];

const FORM = 'Board text is UTF-8, with a line of cards for each column, as in ": KS 4D TH".';

export interface TextReader<Own> {
  deck: readonly Card[];
  /** The labelled lines that the variant has a use for. */
  labels: readonly Line['kind'][];
  deal(drawn: Card[]): Own;
  readBoard(lines: Line[]): Result<Own, string>;
}

/** Reads a board as people type it or programs print it. The error is a sentence for whoever gave it. */
export function readText<Own>(text: string, reader: TextReader<Own>): Result<Own, string> {
  if (text.length > MAX_BOARD_TEXT_LENGTH) {
    return fail(`Board text is at most ${MAX_BOARD_TEXT_LENGTH} characters long.`);
  }
  if (/^\s*[{[]\s*["[{]/.test(text)) return fail(`This is JSON, not board text. ${FORM}`);
  const lines = readLines(text);
  const filled = lines.filter(({ kind }) => kind !== 'blank' && kind !== 'ignored' && kind !== 'numbers');
  if (!filled.some(({ kind, content }) => kind === 'cards' && content !== '')) {
    return fail(`The board is empty. ${FORM}`);
  }
  for (const line of filled.filter(({ kind }) => kind !== 'cards')) {
    const name = LINE_NAMES[line.kind];
    if (filled.find(({ kind }) => kind === line.kind) !== line)
      return fail(`There is a second ${name} line (${line.place}), or a second board.`);
    if (!reader.labels.includes(line.kind) && /[^-0 ]/.test(line.content))
      return fail(`This variant has no use for a ${name} line (${line.place}).`);
  }
  if (filled.length > 1) return reader.readBoard(lines);

  const drawn = words(filled[0].content);
  const census = takeCensus(reader.deck, [{ place: filled[0].place, cards: drawn }], NO_FOUNDATIONS);
  return census.ok
    ? ok(reader.deal(toCards(drawn)))
    : fail(`A single line is read as the whole deck, in the order drawn. ${census.error}`);
}

const LINE_NAMES: Partial<Record<Line['kind'], string>> = {
  foundations: 'Foundations',
  cells: 'Freecells',
  stock: 'Stock',
  waste: 'Waste',
  redeals: 'Redeals',
};
