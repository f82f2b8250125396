import type { Foundations } from '../cards/board.js';
import { parseRank, parseSuit, RANKS, type Suit } from '../cards/cards.js';
import { fail, ok, type Result } from '../result.js';
import { type Line, words } from './lines.js';
import { quote } from './quote.js';

const WRITTEN_SUITS: readonly Suit[] = ['hearts', 'clubs', 'diamonds', 'spades'];

/** A suit that has more than 13 cards home, as in Spider, has their number in place of a rank. */
export function writeFoundations(foundations: Foundations): string {
  const homes = WRITTEN_SUITS.map(
    (suit) => `${suit[0].toUpperCase()}-${RANKS[foundations[suit] - 1] ?? foundations[suit]}`,
  );
  return `Foundations: ${homes.join(' ')}`;
}

/** Reads "H-5 C-A" and the like. A foundation that is left out is as in `start`, and none holds over `most`. */
export function readFoundations(
  lines: readonly Line[],
  start: Foundations,
  most: number,
): Result<Foundations, string> {
  const { content = '', place } = lines.find(({ kind }) => kind === 'foundations') ?? {};
  const foundations = { ...start };
  const named = new Set<Suit>();
  for (const word of words(content.replace(/ ?- ?/g, '-'))) {
    const [suitText, rankText] = splitFoundation(word);
    const suit = parseSuit(suitText);
    const rank = /^\d+$/.test(rankText) ? Number(rankText) : parseRank(rankText);
    if (!suit || rank === null || rank > most)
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
