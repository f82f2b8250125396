import { isOrHolds, WORD, wordsOf } from '../players/words.js';

/** Gives a function that takes out of a text each word of these names, whatever its case or accents. */
export function withoutNames(names: readonly string[]): (text: string) => string {
  const known = [...new Set(names.flatMap(wordsOf))];
  const isName = (word: string): boolean => known.some((name) => isOrHolds(word, name));
  return (text) => text.replace(WORD, (word) => (wordsOf(word).some(isName) ? '…' : word));
}
