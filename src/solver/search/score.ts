import { COLUMN_COUNT, KING } from '../../engine/index.js';
import { CODE_COUNT, codeOf, countBits, heightOf, lowestOf, rankOfCode, SUIT_COUNT } from '../codes.js';
import type { Layout } from './layout.js';
import { baseOf, EMPTY, IN_CELL, looseCount, ON_FLOOR, topRank } from './pile.js';
import type { Position } from './position.js';

/** What each feature of a position costs. The search expands the cheapest position first. */
export interface Weights {
  /** Each fixed card. */
  fixed: number;
  /** Each fixed card above a lower rank. */
  disorder: number;
  /** Each rank by which a fixed card tops the lowest one under it. */
  overhang: number;
  /** Each column that still has a fixed card. */
  unopened: number;
  /** Each loose card on such a column. */
  load: number;
  /** Each loose card, times how low the lowest fixed card under it is. */
  loadOnLow: number;
  /** Each column that is not empty. */
  column: number;
  /** Each rank by which a run on the floor starts below a King. */
  lowStart: number;
  /** Each full cell. */
  cell: number;
  /** Each card not home. */
  away: number;
  /** Each rank that the lowest foundation lacks. */
  lag: number;
  /** Each card above a fixed one that a foundation needs next. */
  cover: number;
  /** The same, for the lowest foundations only. */
  lagCover: number;
  /** Each exposed card short of eight that shows a rank of its own. */
  sameRank: number;
  /** Each move made. */
  depth: number;
}

/** Guesses how far a position is from a win. It steers the search and has no say in any verdict. */
export class Scorer {
  private readonly baseCost = new Float64Array(CODE_COUNT);
  private readonly looseCost = new Float64Array(CODE_COUNT);

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
  ) {
    for (let rank = 1; rank <= KING; rank++) {
      this.baseCost[codeOf(rank + 1, ON_FLOOR)] = weights.column + weights.lowStart * (KING - rank);
      this.baseCost[codeOf(rank + 1, IN_CELL)] = weights.cell;
    }
    for (const cards of layout.columns) {
      let cost = weights.column + weights.unopened;
      let lowest = KING;
      for (const card of cards) {
        const overhang = rankOfCode(card) - lowest;
        cost += weights.fixed + (overhang > 0 ? weights.disorder + weights.overhang * overhang : 0);
        lowest = Math.min(lowest, rankOfCode(card));
        this.baseCost[card] = cost;
        this.looseCost[card] = weights.load + weights.loadOnLow * (KING - lowest);
      }
    }
  }

  score({ piles, homes }: Pick<Position, 'piles' | 'homes'>, depth: number): number {
    const { weights, baseCost, looseCost } = this;
    const { columnOf, levelOf } = this.layout;
    const lowest = lowestOf(homes);
    let cost = weights.depth * depth + weights.lag * (KING - lowest);

    let exposedRanks = 0;
    let ranked = 0;
    for (let index = 0; index < piles.length; index++) {
      const pile = piles[index];
      if (pile === EMPTY) continue;
      cost += baseCost[baseOf(pile)] + looseCost[baseOf(pile)] * looseCount(pile);
      if (index >= COLUMN_COUNT) continue;
      exposedRanks |= 1 << topRank(pile);
      ranked++;
    }
    cost += weights.sameRank * (ranked - countBits(exposedRanks));

    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(homes, suit);
      cost += weights.away * (KING - height);
      const needed = codeOf(height + 1, suit);
      const pile = piles[columnOf[needed]];
      const fixedAbove = levelOf[baseOf(pile)] - levelOf[needed];
      if (levelOf[needed] === 0 || fixedAbove < 0) continue;
      cost += (weights.cover + (height === lowest ? weights.lagCover : 0)) * (fixedAbove + looseCount(pile));
    }
    return cost;
  }
}
