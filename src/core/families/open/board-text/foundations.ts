import type { Foundations } from '../../../cards/board.js';
import { parseRank, parseSuit, type Suit } from '../../../cards/cards.js';
import { fail, ok, type Result } from '../../../result.js';
import { quote } from '../board-check.js';
import { startingFoundations } from '../board.js';
import type { Rules } from '../rules.js';
import { words } from './lines.js';

/** Reads "H-5 C-A" and the like. A foundation that is left out holds what the variant starts with. */
export function parseFoundations(rules: Rules, text: string, place: string): Result<Foundations, string> {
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
