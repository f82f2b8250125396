import * as engine from '../../engine/index.js';
import * as codes from '../codes.js';
import type { Layout } from './layout.js';
import { PILE } from './pile.js';
import type { Position } from './position.js';

const { COLUMN_COUNT, KING } = engine;
const { CODE_COUNT, codeOf, countBits, heightOf, lowestOf, rankOfCode, SUIT_COUNT } = codes;
const { baseOf, EMPTY, IN_CELL, looseCount, ON_FLOOR, topRank } = PILE;
const { clz32, imul, min } = Math;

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
  /** Each doubling of the positions seen with the same fixed cards. It lifts a search out of a dead end. */
  familiar: number;
  /** Each move made. */
  depth: number;
}

type Scored = Pick<Position, 'piles' | 'homes'>;

const VISIT_BITS = 14;
const MAX_VISITS = 0xffff;

/** Guesses how far a position is from a win. It steers the search and has no say in any verdict. */
export class Scorer {
  private readonly baseCost = new Float64Array(CODE_COUNT);
  private readonly looseCost = new Float64Array(CODE_COUNT);
  /** By a hash of the fixed cards. Sharing a slot only blurs the count. */
  private visits: Uint16Array | null = null;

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
        lowest = min(lowest, rankOfCode(card));
        this.baseCost[card] = cost;
        this.looseCost[card] = weights.load + weights.loadOnLow * (KING - lowest);
      }
    }
  }

  /** Scores a position that a search has just reached, and remembers having seen its like. */
  scoreVisit(position: Scored, depth: number): number {
    const { piles } = position;
    const { weights } = this;
    const visits = (this.visits ??= new Uint16Array(1 << VISIT_BITS));
    let hash = 0;
    for (let column = 0; column < COLUMN_COUNT; column++) {
      hash = imul(hash + this.layout.levelOf[baseOf(piles[column])], 0x21f0aaad);
    }
    const slot = hash >>> (32 - VISIT_BITS);
    if (visits[slot] < MAX_VISITS) visits[slot]++;
    const doublings = 31 - clz32(visits[slot]);
    return this.score(position) + weights.depth * depth + weights.familiar * doublings;
  }

  score({ piles, homes }: Scored): number {
    const { weights, baseCost, looseCost } = this;
    const { columnOf, levelOf } = this.layout;
    const lowest = lowestOf(homes);
    let cost = weights.lag * (KING - lowest);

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
