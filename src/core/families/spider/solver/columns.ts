// Columns that never change, so that a position is ten numbers and a move rewrites two of them.
//
// A column is the length of its last run of one suit, and a base: that run's deepest card and all that lies under it.
// Adding to the run or splitting it changes only the length, so nothing is stored but when a new run is started.
import { type Card, KING, rankOf, suitOf, SUITS, UNSEEN } from '../../../cards/cards.js';
import type { Memory } from '../../../search/memory.js';
import { scramble } from '../../../search/seen-set.js';

export type Column = number;
/** A card as a number. The next higher card of its suit is one more. */
export type Code = number;

export const EMPTY: Column = 0;

/** A position's cost is mostly its number of runs, each face-down card being one. A won game has none. */
export const RUN_COST = 24;
/** A run on the next higher rank of another suit is a little better placed than on any other card. */
const IN_ORDER_COST = 19;

const LENGTH_BITS = 4;
const RANK_BITS = 4;
/** A rank that no card goes on. */
const UNSEEN_CODE = KING + 2;

// The words of a base.
const DEEPEST = 0;
/** The column that is left when the run has gone, with its last card turned up. */
const REST = 1;
const HEIGHT = 2;
const COST = 3;
const HASH_HIGH = 4;
const HASH_LOW = 5;
const OUTLINE = 6;
const WORDS = 7;

/** Enough for any starting position, and too few to be worth borrowing. */
const FIRST_LENGTH = WORDS << 7;

export const codeOf = (card: Card): Code =>
  card === UNSEEN ? UNSEEN_CODE : (SUITS.indexOf(suitOf(card)) << RANK_BITS) | rankOf(card);
export const rankOfCode = (code: Code): number => code & ((1 << RANK_BITS) - 1);
export const runLength = (column: Column): number => column & ((1 << LENGTH_BITS) - 1);
const baseOf = (column: Column): number => column >> LENGTH_BITS;

export class Columns {
  private words: Int32Array = new Int32Array(FIRST_LENGTH);
  /** The first base is that of an empty column. */
  private used = WORDS;

  constructor(private readonly memory: Memory) {}

  /** A run that lies on a face-down card costs `faceDownCost`, whatever that card is. */
  build(faceDown: readonly Card[], faceUp: readonly Card[], faceDownCost: number): Column {
    return [...faceDown, ...faceUp].map(codeOf).reduce((column, card, depth) => {
      const isOnFaceDown = depth > 0 && depth <= faceDown.length;
      return isOnFaceDown ? this.startRun(column, card, faceDownCost, true) + 1 : this.stack(column, card, 1);
    }, EMPTY);
  }

  exposed(column: Column): Code {
    return this.words[baseOf(column) + DEEPEST] - runLength(column) + 1;
  }

  height(column: Column): number {
    return this.words[baseOf(column) + HEIGHT] + runLength(column);
  }

  cost(column: Column): number {
    return this.words[baseOf(column) + COST];
  }

  hashHigh(column: Column): number {
    return this.words[baseOf(column) + HASH_HIGH] ^ runLength(column);
  }

  hashLow(column: Column): number {
    return this.words[baseOf(column) + HASH_LOW] ^ runLength(column);
  }

  /** A hash of the card that each run starts with and of how well it is placed, but not of where it lies. */
  outline(column: Column): number {
    return this.words[baseOf(column) + OUTLINE];
  }

  continuesRun(column: Column, card: Code): boolean {
    return column !== EMPTY && this.exposed(column) === card + 1;
  }

  without(column: Column, count: number): Column {
    return count < runLength(column) ? column - count : this.sendHome(this.words[baseOf(column) + REST]);
  }

  with(column: Column, deepest: Code, count: number): Column {
    return this.sendHome(this.stack(column, deepest, count));
  }

  /** The cost of what `with` would give, without storing it. */
  costWith(column: Column, deepest: Code, count: number): number {
    if (this.continuesRun(column, deepest)) return this.cost(this.sendHome(column + count));
    return this.cost(column) + this.costOfNewRun(column, deepest);
  }

  /** Runs `work`, and then forgets the columns that it made. */
  scratch<Answer>(work: () => Answer): Answer {
    const { used } = this;
    const answer = work();
    this.used = used;
    return answer;
  }

  release(): void {
    if (this.words.length > FIRST_LENGTH) this.memory.giveBack(this.words);
    this.words = new Int32Array(0);
  }

  private sendHome(column: Column): Column {
    return runLength(column) === KING ? this.without(column, KING) : column;
  }

  private stack(column: Column, deepest: Code, count: number): Column {
    if (this.continuesRun(column, deepest)) return column + count;
    return this.startRun(column, deepest, this.costOfNewRun(column, deepest), false) + count;
  }

  private costOfNewRun(column: Column, deepest: Code): number {
    const isInOrder = column !== EMPTY && rankOfCode(this.exposed(column)) === rankOfCode(deepest) + 1;
    return isInOrder ? IN_ORDER_COST : RUN_COST;
  }

  /** A column whose last run has no cards yet. */
  private startRun(rest: Column, deepest: Code, cost: number, isOnFaceDown: boolean): Column {
    if (this.used === this.words.length) this.grow();
    const { words, used: base } = this;
    const link = (deepest << 1) | Number(isOnFaceDown);
    words[base + DEEPEST] = deepest;
    words[base + REST] = rest;
    words[base + HEIGHT] = this.height(rest);
    words[base + COST] = this.cost(rest) + cost;
    words[base + HASH_HIGH] = scramble(scramble(this.hashHigh(rest)) ^ Math.imul(link, 0x9e3779b1));
    words[base + HASH_LOW] = scramble(scramble(this.hashLow(rest)) ^ Math.imul(link, 0x85ebca6b));
    words[base + OUTLINE] = this.outline(rest) + scramble((cost << 8) | link);
    this.used += WORDS;
    return base << LENGTH_BITS;
  }

  private grow(): void {
    const words = this.memory.take(this.words.length * 2);
    words.set(this.words);
    this.release();
    this.words = words;
  }
}
