import type { Articles, CardNames } from './card-names.js';

const MASCULINE: Articles = { name: '', the: 'le ', of: 'du ', to: 'au ' };
const ARTICLES_BY_RANK: Record<number, Articles> = {
  1: { name: '', the: 'l’', of: 'de l’', to: 'à l’' },
  12: { name: '', the: 'la ', of: 'de la ', to: 'à la ' },
};

export const fr: CardNames = {
  language: 'fr',
  suits: { clubs: 'trèfle', diamonds: 'carreau', hearts: 'cœur', spades: 'pique' },
  ranks: { 1: 'as', 11: 'valet', 12: 'dame', 13: 'roi' },
  phrase(form, rank, words) {
    const articles = ARTICLES_BY_RANK[rank] ?? MASCULINE;
    return `${articles[form] ?? articles.the}${words.rank} de ${words.suit}`;
  },
};
