import { KING } from '../../../../cards/cards.js';
import { type CardCode, codeOf, rankOfCode, SUIT_COUNT, suitOfCode, tableByCode } from '../codes.js';
import type { Layout } from './layout.js';
import { PILE } from './pile.js';
import type { Weights } from './weights.js';

/** By a column's base: what the column costs up to there, and what each loose card on it adds. */
export interface PileCosts {
  baseCost: number[];
  looseCost: number[];
}

/** Fixed cards never change their order, so all that depends on it is worked out once for a search. */
export function pileCosts({ columns, tables }: Layout, weights: Weights): PileCosts {
  const baseCost = tableByCode();
  const looseCost = tableByCode();
  // Every column pays for repeating a kind, and the scorer refunds that once for each kind on show.
  const columnCost = weights.column + weights.sameRank;
  for (let rank = 1; rank <= KING; rank++) {
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      baseCost[codeOf(rank + 1, suit) | PILE.STAND_IN] = columnCost + weights.lowStart * (KING - rank);
    }
  }

  for (const cards of columns) {
    let cost = columnCost + weights.unopened;
    let lowest = KING;
    let lowness = 0;
    for (let level = 0; level < cards.length; level++) {
      const card = cards[level];
      const overhang = rankOfCode(card) - lowest;
      cost += weights.fixed + weights.burial * lowness;
      if (overhang > 0) cost += weights.disorder + weights.overhang * overhang;
      let isOverSuit = false;
      for (let under = 0; under < level; under++) {
        isOverSuit ||= isLowerInSuit(cards[under], card);
        if (tables.buildsOn(card, cards[under])) cost += weights.overHosts / tables.hostsOf[card].length;
      }
      if (isOverSuit) cost += weights.overSuit;
      lowest = Math.min(lowest, rankOfCode(card));
      lowness += KING - rankOfCode(card);
      baseCost[card] = cost;
      looseCost[card] = weights.load + weights.loadOnLow * (KING - lowest) + weights.burial * lowness;
    }
  }
  return { baseCost, looseCost };
}

function isLowerInSuit(card: CardCode, other: CardCode): boolean {
  return suitOfCode(card) === suitOfCode(other) && card < other;
}
