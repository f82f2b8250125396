import * as engine from '../../engine/index.js';
import * as codes from '../codes.js';
import type { Layout } from './layout.js';
import { PILE } from './pile.js';
import type { Position } from './position.js';

const { KING } = engine;
const { CODE_COUNT, codeOf, countBits, heightOf, lowestOf, rankOfCode, SUIT_COUNT } = codes;
const { baseOf, EMPTY, looseCount, shapeOf, STAND_IN } = PILE;
const { min } = Math;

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
  /** Each exposed card of the same kind as another. */
  sameRank: number;
  /** Each doubling of the positions seen with the same fixed cards. */
  familiar: number;
  /** Each doubling of those among them whose move uncovered the same place, with the same foundations. */
  stale: number;
  /** Each move made. */
  depth: number;
}

export type Scored = Pick<Position, 'piles' | 'homes'>;

/** Stands for the level of a card that is in no column, so that nothing counts as above it. */
const NOWHERE = 127;

/** A bit for each rank and colour of kind, and none for no card. */
const KIND_BITS = Int32Array.from(
  { length: CODE_COUNT },
  (_, kind) => kind && 1 << (2 * rankOfCode(kind) + (kind & 1)),
);

/** Guesses how far a position is from a win. It steers the search and has no say in any verdict. */
export class Scorer {
  // By card, or by the base that a floor or cell stands in for.
  private readonly baseCost = new Float64Array(CODE_COUNT);
  private readonly looseCost = new Float64Array(CODE_COUNT);
  private readonly neededAt: Uint8Array;

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
  ) {
    // Every column pays for repeating a kind, and `score` refunds that once for each kind on show.
    const columnCost = weights.column + weights.sameRank;
    for (let rank = 1; rank <= KING; rank++) {
      for (let suit = 0; suit < SUIT_COUNT; suit++) {
        this.baseCost[codeOf(rank + 1, suit) | STAND_IN] = columnCost + weights.lowStart * (KING - rank);
      }
    }
    this.neededAt = layout.levelOf.map((level) => level || NOWHERE);
    for (const cards of layout.columns) {
      let cost = columnCost + weights.unopened;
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

  /** Written without branches, which the processor could not predict. */
  score({ piles, homes }: Scored): number {
    const { weights, baseCost, looseCost, neededAt } = this;
    const { columnCount, columnOf, levelOf } = this.layout;
    const { exposedBy } = this.layout.kinds;
    const lowest = lowestOf(homes);
    let cost = weights.lag * (KING - lowest);

    let exposedKinds = 0;
    for (let column = 0; column < columnCount; column++) {
      const pile = piles[column];
      cost += baseCost[baseOf(pile)] + looseCost[baseOf(pile)] * looseCount(pile);
      exposedKinds |= KIND_BITS[exposedBy[shapeOf(pile)]];
    }
    for (let cell = columnCount; cell < piles.length; cell++)
      cost += weights.cell * Number(piles[cell] !== EMPTY);
    cost -= weights.sameRank * countBits(exposedKinds);

    let away = 0;
    let covers = 0;
    let lagCovers = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(homes, suit);
      const needed = codeOf(height + 1, suit);
      const pile = piles[columnOf[needed]];
      const fixedAbove = levelOf[baseOf(pile)] - neededAt[needed];
      const above = unlessNegative(fixedAbove, fixedAbove + looseCount(pile));
      away += KING - height;
      covers += above;
      lagCovers += unlessNegative(lowest - height, above);
    }
    return cost + weights.away * away + weights.cover * covers + weights.lagCover * lagCovers;
  }
}

/** `value`, or 0 if `test` is below 0. */
const unlessNegative = (test: number, value: number): number => value & ~(test >> 31);
