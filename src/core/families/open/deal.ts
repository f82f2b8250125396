import { type OpenState, startingFoundations } from './board.js';
import { ACE, type Card, DECK, KING, rankOf, suitOf } from '../../cards/cards.js';
import { numberedShuffle } from '../../cards/shuffle.js';
import type { Rules } from './rules.js';

/** The column that each card is dealt to: row by row from the left, passing over those that are full. */
export function dealingOrder({ columnHeights }: Rules): number[] {
  const order: number[] = [];
  for (let row = 0; row < Math.max(...columnHeights); row++) {
    columnHeights.forEach((height, column) => row < height && order.push(column));
  }
  return order;
}

export function layOut(rules: Rules, shuffled: readonly Card[]): OpenState {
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

export function numberedDeal(rules: Rules, number: number): OpenState {
  return layOut(rules, numberedShuffle(DECK, number));
}
