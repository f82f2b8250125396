// Splits board text into lines, and says what each one is.
import { parseCard, UNSEEN } from '../cards/cards.js';

export interface Line {
  /** `numbers` counts off the columns. `ignored` is a comment, a rule or a title. */
  kind: keyof typeof LABELS | 'numbers' | 'blank' | 'ignored';
  /** For a message: "line 3". */
  place: string;
  isLabelled: boolean;
  /** What follows the label, with one space between words. */
  content: string;
  /** The same with its spacing and separators as typed, and spaces where the label was. */
  spaced: string;
}

const LABELS = {
  foundations: /^(?:foundations?|founds?)\b\s*:?/i,
  cells: /^(?:free ?cells?|cells?|fc)\b\s*:?/i,
  stock: /^(?:stock|talon)\b\s*:?/i,
  waste: /^waste\b\s*:?/i,
  redeals: /^redeals(?: left)?\b\s*:?/i,
  cards: /^(?:(?:col(?:umn)?[ -]?)?\d{1,2} ?[:.)]|:)/i,
};
const RULE = /^[-=][-= ]*$/;
const SEPARATORS = /[\s,;|"'`“”‘’]+/g;
export const WORD = /[^\s,;|"'`“”‘’]+/g;
const INVISIBLES = /[\uFEFF\u200B\u200E\u200F\u2060]|\uFE0E|\uFE0F/g;

export function readLines(text: string): Line[] {
  const typedLines = text.replace(INVISIBLES, '').split(/\r\n|[\n\r\u2028]/);
  // A final line ending does not begin another line.
  if (typedLines.at(-1) === '') typedLines.pop();
  let isBelowTitles = false;
  return typedLines.map((typed, index) => {
    const spaced = typed
      .normalize('NFKC')
      .replace(/#.*/s, '')
      .replace(/[\u2010-\u2015\u2212]/g, '-');
    const tidied = spaced.replace(SEPARATORS, ' ').trim();
    const kind = tidied === '' ? kindOfEmpty(typed) : kindOf(tidied, isBelowTitles);
    isBelowTitles ||= kind === 'cards';
    const content =
      kind === 'blank' || kind === 'ignored' || kind === 'numbers'
        ? tidied
        : tidied.replace(LABELS[kind], '').trim();
    const isLabelled = content !== tidied;
    return {
      kind,
      place: `line ${index + 1}`,
      isLabelled,
      content,
      spaced: isLabelled ? spaced.replace(/^[^:.)]*[:.)]/, blankOut) : spaced,
    };
  });
}

export function words(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

function blankOut(text: string): string {
  return text.replace(WORD, (word) => ' '.repeat(word.length));
}

function kindOfEmpty(typed: string): Line['kind'] {
  return /#|```/.test(typed) ? 'ignored' : 'blank';
}

function kindOf(line: string, isBelowTitles: boolean): Line['kind'] {
  if (RULE.test(line)) return 'ignored';
  if (line.includes(' ') && words(line).every((word, index) => word === String(index + 1))) return 'numbers';
  const labelled = (['foundations', 'stock', 'waste', 'redeals'] as const).find((kind) =>
    LABELS[kind].test(line),
  );
  if (labelled) return labelled;
  if (LABELS.cells.test(line) && !isCellsTitle(line)) return 'cells';
  return !isBelowTitles && isTitle(line) ? 'ignored' : 'cards';
}

/** A column wrongly taken for a title cannot go unnoticed: its cards are then reported missing. */
function isTitle(line: string): boolean {
  if (line.startsWith(':')) return false;
  // "24:" above a board is its deal number, since no board begins with column 24.
  if (/^[1-9]\d ?[:.)]$/.test(line)) return true;
  const typed = words(line.replace(LABELS.cards, '')).filter((word) => !isGap(word));
  return typed.filter((word) => word.includes(UNSEEN) || parseCard(faceOf(word))).length * 2 < typed.length;
}

/** "FreeCell deal 12" is a title, though it starts like a Freecells line. */
function isCellsTitle(line: string): boolean {
  return !line.includes(':') && isTitle(line.replace(LABELS.cells, '').replaceAll('-', ''));
}

/** What stands for no card in a row. */
export function isGap(word: string): boolean {
  return word === '--';
}

/** A face-down card is written in angle brackets. */
export function faceOf(word: string): string {
  return word.replace(/^<(.+)>$/, '$1');
}
