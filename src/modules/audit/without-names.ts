import { WORD, wordsOf } from '../players/words.js';

/** Scripts that put no space between words, so that a name may lie inside a longer run. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Gives a function that takes out of a text each word of these names, whatever its case or accents. */
export function withoutNames(names: readonly string[]): (text: string) => string {
  const known = [...new Set(names.flatMap(wordsOf))];
  const isName = (word: string): boolean =>
    known.some((name) => word === name || (UNSPACED.test(word) && word.includes(name)));
  return (text) => text.replace(WORD, (word) => (wordsOf(word).some(isName) ? '…' : word));
}
