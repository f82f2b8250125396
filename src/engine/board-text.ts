import { type Board, type Foundations, startingFoundations } from './board.js';
import { checkDraft, quote, type TypedCards } from './board-check.js';
import { parseCard, parseRank, parseSuit, RANKS, type Suit } from './cards.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './rules.js';

/** Far above any real board with comments; it bounds the work that a stranger's text can cause. */
export const MAX_BOARD_TEXT_LENGTH = 16_384;

const WRITTEN_SUITS: readonly Suit[] = ['hearts', 'clubs', 'diamonds', 'spades'];
const FOUNDATIONS_LABEL = /^(?:foundations?|founds?)\b\s*:?/i;
const CELLS_LABEL = /^(?:free ?cells?|cells?|fc)\b\s*:?/i;
const COLUMN_LABEL = /^(?:(?:col(?:umn)?[ -]?)?\d ?[:.)]|:)/i;
const SEPARATORS = /[\s,;|"'`“”‘’]+/g;
const INVISIBLES = /[\uFEFF\u200B\u200E\u200F\u2060]|\uFE0E|\uFE0F/g;

/** Writes Freecell Solver's format. */
export function formatBoard({ columns, cells, foundations }: Board): string {
  const homes = WRITTEN_SUITS.map((suit) => `${suit[0].toUpperCase()}-${RANKS[foundations[suit] - 1] ?? 0}`);
  const lines = [
    `Foundations: ${homes.join(' ')}`,
    ...(cells.length ? [`Freecells: ${cells.map((card) => card ?? '-').join(' ')}`] : []),
    ...columns.map((column) => [':', ...column].join(' ')),
  ];
  return `${lines.join('\n')}\n`;
}

/** Reads Freecell Solver's format as people type it. The error is a sentence for whoever typed it. */
export function parseBoard(rules: Rules, text: string): Result<Board, string> {
  if (text.length > MAX_BOARD_TEXT_LENGTH) {
    return fail(`Board text is at most ${MAX_BOARD_TEXT_LENGTH} characters long.`);
  }
  const columns: TypedCards[] = [];
  let cells: TypedCards<string | null> | undefined;
  let foundations: Foundations | undefined;

  for (const [index, typed] of text.split(/\r\n|[\n\r\u2028]/).entries()) {
    const place = `line ${index + 1}`;
    const line = tidy(typed);
    if (line === '') continue;
    if (FOUNDATIONS_LABEL.test(line)) {
      if (foundations) return fail(`There is a second Foundations line (${place}).`);
      const parsed = parseFoundations(rules, line.replace(FOUNDATIONS_LABEL, ''), place);
      if (!parsed.ok) return parsed;
      foundations = parsed.value;
    } else if (CELLS_LABEL.test(line) && !isCellsTitle(line)) {
      if (cells) return fail(`There is a second Freecells line (${place}).`);
      cells = {
        place,
        cards: words(line.replace(CELLS_LABEL, '')).map((word) => (word === '-' ? null : word)),
      };
    } else if (columns.length > 0 || !isTitle(line)) {
      columns.push({ place, cards: words(line.replace(COLUMN_LABEL, '')) });
    }
  }
  return checkDraft(rules, {
    columns,
    cells: cells ?? { place: 'no line', cards: [] },
    foundations: foundations ?? startingFoundations(rules),
  });
}

/** Decodes a file saved as UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeBoardText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  // With no mark, the zero bytes of the ranks and spaces give the order away. A stray one is not enough.
  const zeros = [0, 0];
  bytes.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  const [even, odd] = zeros;
  if (Math.abs(even - odd) * 8 <= bytes.length) return new TextDecoder('utf-8').decode(bytes);
  return new TextDecoder(odd > even ? 'utf-16le' : 'utf-16be').decode(bytes);
}

function tidy(line: string): string {
  return line
    .normalize('NFKC')
    .replace(INVISIBLES, '')
    .replace(/#.*/s, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(SEPARATORS, ' ')
    .trim();
}

function words(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

/** A column wrongly taken for a title cannot go unnoticed: its cards are then reported missing. */
function isTitle(line: string): boolean {
  if (line.startsWith(':')) return false;
  const typed = words(line.replace(COLUMN_LABEL, ''));
  return typed.filter((word) => parseCard(word)).length * 2 < typed.length;
}

/** "FreeCell deal 12" is a title, though it starts like a Freecells line. */
function isCellsTitle(line: string): boolean {
  return !line.includes(':') && isTitle(line.replace(CELLS_LABEL, '').replaceAll('-', ''));
}

function parseFoundations(rules: Rules, text: string, place: string): Result<Foundations, string> {
  const foundations = startingFoundations(rules);
  const named = new Set<Suit>();
  for (const word of words(text.replace(/ ?- ?/g, '-'))) {
    const [suitText, rankText] = splitFoundation(word);
    const suit = parseSuit(suitText);
    const rank = /^(?:\d|1[0-3])$/.test(rankText) ? Number(rankText) : parseRank(rankText);
    if (!suit || rank === null)
      return fail(`${quote(word)} (${place}) is not a foundation. Write it as in H-5.`);
    if (named.has(suit)) return fail(`The ${suit} foundation is given twice (${place}).`);
    named.add(suit);
    foundations[suit] = rank;
  }
  return ok(foundations);
}

/** "H-5", "H5" and "5H" all name a suit and its top rank. */
function splitFoundation(word: string): [suit: string, rank: string] {
  const joined = word.replace('-', '');
  return parseSuit(joined.slice(0, 1))
    ? [joined.slice(0, 1), joined.slice(1)]
    : [joined.slice(-1), joined.slice(0, -1)];
}
