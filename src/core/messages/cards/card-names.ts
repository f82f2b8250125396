import { type Card, rankOf, type Suit, suitOf } from '../../cards/cards.js';
import type { Language } from '../language.js';

/**
 * `name` has no article, and `the` is the subject of a sentence. German has the accusative `acc` and the dative
 * `dat`. French and Spanish have `of` and `to`, which join the preposition to the article: "du roi", "al rey".
 */
export type CardForm = 'name' | 'the' | 'acc' | 'dat' | 'of' | 'to';

/** What stands before a name of one gender, in each form that differs from `the`. */
export type Articles = Partial<Record<CardForm, string>> & { the: string };

/** How one language names cards. */
export interface CardNames {
  language: Language;
  suits: Record<Suit, string>;
  /** The other ranks are written as numbers. */
  ranks: Record<number, string>;
  /** Joins the words for a rank and a suit. A form that the language lacks is taken as `the`. */
  phrase(form: CardForm, rank: number, words: { rank: string; suit: string }): string;
}

export function nameCard(names: CardNames, card: Card, form: CardForm = 'name'): string {
  const rank = rankOf(card);
  return names.phrase(form, rank, {
    rank: names.ranks[rank] ?? String(rank),
    suit: names.suits[suitOf(card)],
  });
}
