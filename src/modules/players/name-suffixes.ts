import { fold } from './words.js';

/** Folding can lengthen a name many times. */
export const MOST_CHARACTERS = 64;
const NEUTRAL_NAME = /^(guest|player) (\d{4})$/;

/** Most players never choose a name. Theirs is found from the start of either word, which takes two rows and not ten. */
export function suffixesOf(name: string): string[] {
  const characters = searchable(name);
  const [neutral, , number] = NEUTRAL_NAME.exec(characters.join('')) ?? [];
  return neutral ? [neutral, number] : characters.map((_, start) => characters.slice(start).join(''));
}

export function searchable(text: string): string[] {
  return Array.from(fold(text).trim().replace(/\s+/g, ' ')).slice(0, MOST_CHARACTERS);
}
