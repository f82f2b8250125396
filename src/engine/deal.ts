import { type Board, COLUMN_COUNT, startingFoundations } from './board.js';
import { ACE, type Card, DECK, rankOf, suitOf } from './cards.js';
import type { Rules } from './variants.js';

export const MAX_DEAL_NUMBER = 2 ** 31 - 1;

/** Draws the whole deck. `pick` gives an index below the number of cards left. */
export function shuffle(pick: (cardsLeft: number) => number): Card[] {
  const deck = [...DECK];
  return DECK.map(() => {
    const index = pick(deck.length);
    const card = deck[index];
    deck[index] = deck[deck.length - 1];
    deck.pop();
    return card;
  });
}

export function layOut(rules: Rules, sequence: readonly Card[]): Board {
  const foundations = startingFoundations(rules);
  const columns = Array.from({ length: COLUMN_COUNT }, (): Card[] => []);
  const dealt =
    rules.foundationStart === 'empty' ? sequence : sequence.filter((card) => rankOf(card) !== ACE);
  dealt.forEach((card, turn) => {
    const goesHome = rules.foundationStart === 'playable' && foundations[suitOf(card)] === rankOf(card) - 1;
    if (goesHome) foundations[suitOf(card)]++;
    else columns[turn % COLUMN_COUNT].push(card);
  });
  return { columns, cells: Array.from({ length: rules.cells }, () => null), foundations };
}

/** The Microsoft FreeCell shuffle, which Freecell Solver and PySolFC number their deals by too. */
export function numberedDeal(rules: Rules, number: number): Board {
  let seed = number;
  const sequence = shuffle((cardsLeft) => {
    seed = (Math.imul(214013, seed) + 2531011) & MAX_DEAL_NUMBER;
    return (seed >> 16) % cardsLeft;
  });
  return layOut(rules, sequence);
}
