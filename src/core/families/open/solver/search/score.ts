import * as deck from '../../../../cards/cards.js';
import * as codes from '../codes.js';
import type { Homes } from '../codes.js';
import { highTerm } from './keys.js';
import type { Layout } from './layout.js';
import { type PileCosts, pileCosts } from './pile-costs.js';
import { PILE } from './pile.js';
import type { Weights } from './weights.js';
import { CURRENT, TABLES, useLayout } from './workspace.js';

const { KING } = deck;
const { CODE_COUNT, codeOf, countBits, heightOf, lowestOf, rankOfCode, SUIT_COUNT } = codes;
const { baseOf, hasFixedCards, looseInShape } = PILE;
const { shapes } = CURRENT;
const { columnOf, disorderUpTo, exposedBy, levelOf } = TABLES;

// The scorer's part of the workspace.
const baseCost = new Float64Array(CODE_COUNT);
const looseCost = new Float64Array(CODE_COUNT);

/** By kind: a bit for its rank and colour, and none for no card. */
const KIND_BITS = Int32Array.from(
  { length: CODE_COUNT },
  (_, kind) => kind && 1 << (2 * rankOfCode(kind) + (kind & 1)),
);
/** By base: its term in the hash of the fixed cards. */
const FIXED_TERMS = Int32Array.from({ length: CODE_COUNT }, (_, base) =>
  hasFixedCards(base) ? highTerm(base) : 0,
);

/** Guesses how far a position is from a win. It steers the search and has no say in any verdict. */
export class Scorer {
  // Of the position scored last.
  /** Equal for positions with the same fixed cards. */
  fixedHash = 0;
  /** Whether no card lies above a lower rank, so that auto complete takes over. */
  isInOrder = false;

  private readonly costs: PileCosts;
  private readonly columnCount: number;
  private readonly pileCount: number;

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
  ) {
    this.costs = pileCosts(layout, weights);
    this.columnCount = layout.columnCount;
    this.pileCount = layout.piles.length;
  }

  /** Takes the workspace over. */
  start(): void {
    useLayout(this.layout);
    baseCost.set(this.costs.baseCost);
    looseCost.set(this.costs.looseCost);
  }

  /** Scores the shapes in the workspace. Written without branches, which the processor could not predict. */
  score(homes: Homes): number {
    const { weights, columnCount, pileCount } = this;
    let cost = 0;
    let fixedHash = 0;
    let disorder = 0;
    let shownKinds = 0;
    for (let column = 0; column < columnCount; column++) {
      const shape = shapes[column];
      const base = baseOf(shape);
      cost += baseCost[base] + looseCost[base] * looseInShape(shape);
      fixedHash ^= FIXED_TERMS[base];
      disorder |= disorderUpTo[base];
      shownKinds |= KIND_BITS[exposedBy[shape]];
    }
    this.fixedHash = fixedHash;
    this.isInOrder = disorder === 0;
    cost -= weights.sameRank * countBits(shownKinds);

    let fullCells = 0;
    let cellRanks = 0;
    for (let cell = columnCount; cell < pileCount; cell++) {
      fullCells += looseInShape(shapes[cell]);
      cellRanks += rankOfCode(exposedBy[shapes[cell]]);
    }
    cost +=
      weights.cell * fullCells +
      weights.cellPair * ((fullCells * (fullCells - 1)) >> 1) +
      weights.cellRank * cellRanks;

    const lowest = lowestOf(homes);
    let away = 0;
    let covers = 0;
    let lagCovers = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(homes, suit);
      const needed = codeOf(height + 1, suit);
      const shape = shapes[columnOf[needed]];
      const fixedAbove = levelOf[baseOf(shape)] - levelOf[needed];
      // A card that is loose, or that began outside the columns, has nothing above it that counts.
      const above = unlessNegative(fixedAbove | (levelOf[needed] - 1), fixedAbove + looseInShape(shape));
      away += KING - height;
      covers += above;
      lagCovers += unlessNegative(lowest - height, above);
    }
    return (
      cost +
      weights.lag * (KING - lowest) +
      weights.away * away +
      weights.cover * covers +
      weights.lagCover * lagCovers
    );
  }
}

/** `value`, or 0 if `test` is below 0. */
const unlessNegative = (test: number, value: number): number => value & ~(test >> 31);
