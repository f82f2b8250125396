import type { Articles, CardNames } from './card-names.js';

const MASCULINE: Articles = { name: '', the: 'el ', of: 'del ', to: 'al ' };
const FEMININE: Articles = { name: '', the: 'la ', of: 'de la ', to: 'a la ' };

export const es: CardNames = {
  language: 'es',
  suits: { clubs: 'tréboles', diamonds: 'diamantes', hearts: 'corazones', spades: 'picas' },
  ranks: { 1: 'as', 11: 'jota', 12: 'reina', 13: 'rey' },
  phrase(form, rank, words) {
    const articles = rank === 11 || rank === 12 ? FEMININE : MASCULINE;
    return `${articles[form] ?? articles.the}${words.rank} de ${words.suit}`;
  },
};
