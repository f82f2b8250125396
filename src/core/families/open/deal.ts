import { type Board, startingFoundations } from './board.js';
import { ACE, type Card, DECK, KING, rankOf, suitOf } from '../../cards/cards.js';
import type { Rules } from './rules.js';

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

/** The column that each card is dealt to: row by row from the left, passing over those that are full. */
export function dealingOrder({ columnHeights }: Rules): number[] {
  const order: number[] = [];
  for (let row = 0; row < Math.max(...columnHeights); row++) {
    columnHeights.forEach((height, column) => row < height && order.push(column));
  }
  return order;
}

export function layOut(rules: Rules, shuffled: readonly Card[]): Board {
  const foundations = startingFoundations(rules);
  const columns = rules.columnHeights.map((): Card[] => []);
  const sequence = rules.dealtInReverse ? shuffled.toReversed() : shuffled;
  const dealt =
    rules.foundationStart === 'empty' ? sequence : sequence.filter((card) => rankOf(card) !== ACE);
  const order = dealingOrder(rules);
  order.forEach((column, turn) => {
    const card = dealt[turn];
    const goesHome = rules.foundationStart === 'playable' && foundations[suitOf(card)] === rankOf(card) - 1;
    if (goesHome) foundations[suitOf(card)]++;
    else columns[column].push(card);
  });
  if (rules.kingsSunk) columns.forEach(sinkKings);
  const cells = Array.from({ length: rules.cells }, (_, index) => dealt.at(order.length + index) ?? null);
  return { columns, cells, foundations };
}

/** Swaps each King with the deepest other card under it, as PySolFC does. */
function sinkKings(column: Card[]): void {
  column.forEach((card, depth) => {
    const deepest = column.findIndex((other) => rankOf(other) !== KING);
    if (rankOf(card) !== KING || deepest < 0 || deepest > depth) return;
    column[depth] = column[deepest];
    column[deepest] = card;
  });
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
