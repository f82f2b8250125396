import type { Card } from './cards.js';

export const MAX_DEAL_NUMBER = 2 ** 31 - 1;

/** Draws the whole deck. `pick` gives an index below the number of cards left. */
export function shuffle(deck: readonly Card[], pick: (cardsLeft: number) => number): Card[] {
  const left = [...deck];
  return deck.map(() => {
    const index = pick(left.length);
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

/** The Microsoft FreeCell shuffle, which Freecell Solver and PySolFC number their deals by too. */
export function numberedShuffle(deck: readonly Card[], number: number): Card[] {
  let seed = number;
  return shuffle(deck, (cardsLeft) => {
    seed = (Math.imul(214013, seed) + 2531011) & MAX_DEAL_NUMBER;
    return (seed >> 16) % cardsLeft;
  });
}
