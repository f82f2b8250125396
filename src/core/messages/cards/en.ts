import type { CardNames } from './card-names.js';

export const en: CardNames = {
  language: 'en',
  suits: { clubs: 'clubs', diamonds: 'diamonds', hearts: 'hearts', spades: 'spades' },
  ranks: { 1: 'Ace', 11: 'Jack', 12: 'Queen', 13: 'King' },
  phrase: (form, _, { rank, suit }) => `${form === 'name' ? '' : 'the '}${rank} of ${suit}`,
};
