import type { Articles, CardNames } from './card-names.js';

const MASCULINE: Articles = { name: '', the: 'der ', acc: 'den ', dat: 'dem ' };
const FEMININE: Articles = { name: '', the: 'die ', dat: 'der ' };
const NEUTER: Articles = { name: '', the: 'das ', dat: 'dem ' };
const ARTICLES_BY_RANK: Record<number, Articles> = { 1: NEUTER, 11: MASCULINE, 13: MASCULINE };

export const de: CardNames = {
  language: 'de',
  suits: { clubs: 'Kreuz', diamonds: 'Karo', hearts: 'Herz', spades: 'Pik' },
  ranks: { 1: 'Ass', 11: 'Bube', 12: 'Dame', 13: 'König' },
  phrase(form, rank, words) {
    const articles = ARTICLES_BY_RANK[rank] ?? FEMININE;
    // "Bube" is a weak noun: den Buben, dem Buben.
    const ending = rank === 11 && (form === 'acc' || form === 'dat') ? 'n' : '';
    return `${articles[form] ?? articles.the}${words.suit}-${words.rank}${ending}`;
  },
};
