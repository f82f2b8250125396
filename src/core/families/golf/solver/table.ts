// The cards on the table as one number, in the way that suits each game.
import { rankOf } from '../../../cards/cards.js';
import { highestBit, maskOf } from '../../../search/bits.js';
import type { ClassicState } from '../../classic/state.js';
import { COVERED_BY } from '../tripeaks.js';
import { RankSupply } from './rank-supply.js';

export const CLEARED = 0;

export interface Table {
  readonly start: number;
  /** A bit for each column whose card can be played. */
  freeColumns(cards: number): number;
  /** The rank of a free column's card. */
  rankAt(cards: number, column: number): number;
  without(cards: number, column: number): number;
  /** Whether a count of the ranks leaves hope, once a card of this rank is played with this many drawn. */
  mayClearAfter(cards: number, rank: number, drawn: number): boolean;
}

const HEIGHT_BITS = 3;
const HEIGHT_MASK = (1 << HEIGHT_BITS) - 1;

/** Three bits for each column's height. */
export class GolfTable implements Table {
  readonly start: number = 0;
  /** By column and height. */
  private readonly ranks: Uint8Array;
  private readonly columns: number;

  private readonly supply: RankSupply;
  private counted = CLEARED;

  constructor(state: ClassicState) {
    const { columns } = state;
    this.supply = new RankSupply(state);
    this.columns = columns.length;
    this.ranks = new Uint8Array(columns.length << HEIGHT_BITS);
    for (const [column, cards] of columns.entries()) {
      this.start |= cards.length << (column * HEIGHT_BITS);
      this.ranks.set(cards.map(rankOf), (column << HEIGHT_BITS) + 1);
    }
  }

  freeColumns(cards: number): number {
    let free = 0;
    for (let column = 0; column < this.columns; column++)
      if (heightOf(cards, column) > 0) free |= 1 << column;
    return free;
  }

  rankAt(cards: number, column: number): number {
    return this.ranks[(column << HEIGHT_BITS) + heightOf(cards, column)];
  }

  without(cards: number, column: number): number {
    return cards - (1 << (column * HEIGHT_BITS));
  }

  mayClearAfter(cards: number, rank: number, drawn: number): boolean {
    if (cards !== this.counted) this.count(cards);
    return this.supply.sufficesAfter(rank, drawn);
  }

  /** Brings the count up to date by the cards that differ, which are few from one position to the next. */
  private count(cards: number): void {
    const { onTable } = this.supply;
    for (let column = 0; column < this.columns; column++) {
      const first = column << HEIGHT_BITS;
      const [was, is] = [heightOf(this.counted, column), heightOf(cards, column)];
      for (let height = was; height > is; height--) onTable[this.ranks[first + height]]--;
      for (let height = is; height > was; height--) onTable[this.ranks[first + height]]++;
    }
    this.counted = cards;
  }
}

const heightOf = (cards: number, column: number): number => (cards >> (column * HEIGHT_BITS)) & HEIGHT_MASK;

const COVERING = Int32Array.from(COVERED_BY, maskOf);

/** A bit for each place that still has its card. */
export class PeaksTable implements Table {
  readonly start: number;
  private readonly ranks: Uint8Array;

  constructor({ columns, faceDown }: ClassicState) {
    const cards = columns.map((column, place) => column.at(0) ?? faceDown[place].at(0));
    this.start = cards.reduce((bits, card, place) => (card ? bits | (1 << place) : bits), 0);
    this.ranks = Uint8Array.from(cards, (card) => (card ? rankOf(card) : 0));
  }

  freeColumns(cards: number): number {
    let free = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      if ((cards & COVERING[highestBit(bit)]) === 0) free |= bit;
    }
    return free;
  }

  rankAt(_cards: number, place: number): number {
    return this.ranks[place];
  }

  without(cards: number, place: number): number {
    return cards ^ (1 << place);
  }

  /** With a longer stock and no rank at an end, a count would hardly ever tell. */
  mayClearAfter(): boolean {
    return true;
  }
}
