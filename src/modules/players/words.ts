/** A run of letters and digits, with their accents. */
export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

/** Letters whose stroke or ligature Unicode does not count as an accent, and the Greek final sigma. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  þ: 'th',
  ς: 'σ',
};

/** Text without its case, accents and invisible characters, for comparing. Upper case turns ß into ss and ı into i. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{Mn}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Both are folded. In a script that puts no space between words, one may lie inside a longer run. */
export function isOrHolds(run: string, word: string): boolean {
  return run === word || (UNSPACED.test(word) && run.includes(word));
}

export function wordsOf(text: string): string[] {
  return fold(text).match(WORD) ?? [];
}
