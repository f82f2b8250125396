import { KING, rankOf } from '../../../cards/cards.js';
import type { ClassicState } from '../../classic/state.js';
import { RANK_SLOTS } from './ranks.js';

/**
 * Shows that a game of Golf is lost by counting ranks. Each card on the table must follow a neighbour of its own: another
 * of the table's, one still in the stock, or the waste's last.
 */
export class RankSupply {
  /** How many of each rank are on the table. The search fills it in. */
  readonly onTable = new Uint8Array(RANK_SLOTS);
  /** By the cards drawn, and then by rank. */
  private readonly inStock: Uint8Array;

  constructor({ stock }: ClassicState) {
    this.inStock = new Uint8Array((stock.length + 1) * RANK_SLOTS);
    for (let drawn = 0; drawn < stock.length; drawn++) {
      for (const card of stock.slice(drawn)) this.inStock[drawn * RANK_SLOTS + rankOf(card)]++;
    }
  }

  /** After one of the table's cards is played. Each rank uses up the one below it first, which no higher rank can use. */
  sufficesAfter(played: number, drawn: number): boolean {
    const { onTable, inStock } = this;
    const row = drawn * RANK_SLOTS;
    let spareBelow = 0;
    let spareHere = onTable[1] + inStock[row + 1];
    for (let rank = 1; rank <= KING; rank++) {
      const unmet = onTable[rank] - (rank === played ? 1 : 0) - spareBelow;
      const spareAbove = onTable[rank + 1] + inStock[row + rank + 1] - Math.max(0, unmet);
      if (spareAbove < 0) return false;
      spareBelow = spareHere;
      spareHere = spareAbove;
    }
    return true;
  }
}
