// The cards of one search. Each keeps the slot that it starts in, so a position only says which slots are still
// filled: a bit for each place of the `table`, and one for each card of the `talon`, the waste and stock together.
import { type Card, KING, rankOf } from '../../../cards/cards.js';
import type { ClassicState } from '../../classic/state.js';
import { PAIR_SUM } from '../moves.js';
import { COVERS, PLACES } from '../places.js';
import { bitsBelow, lowestBit, maskOf } from '../../../search/bits.js';

/** The talon's slots follow the table's, in the order that a pass draws them. */
export const FIRST_TALON_SLOT = PLACES.length;

const COVER_MASKS = Int32Array.from(COVERS, maskOf);

export function freePlaces(table: number): number {
  let free = 0;
  for (let left = table; left !== 0; left &= left - 1) {
    if ((COVER_MASKS[lowestBit(left)] & table) === 0) free |= left & -left;
  }
  return free;
}

export class Layout {
  /** By slot. A place that was empty from the start has no card, and rank 0. */
  readonly cards: readonly (Card | undefined)[];
  readonly ranks: Uint8Array;
  /** By slot, the places whose card would make a pair with it. */
  readonly partnerPlaces: Int32Array;
  readonly table: number;
  readonly talon: number;
  readonly tableKings: number;
  readonly talonKings: number;

  constructor({ columns, waste, stock }: ClassicState) {
    const onTable = columns.map((column) => column.at(0));
    const inTalon = [...waste, ...stock];
    this.cards = [...onTable, ...inTalon];
    this.ranks = Uint8Array.from(this.cards, (card) => (card ? rankOf(card) : 0));
    this.partnerPlaces = Int32Array.from(this.ranks, (rank) => withRank(onTable, PAIR_SUM - rank));
    this.table = maskOf(onTable.flatMap((card, place) => (card ? [place] : [])));
    this.talon = bitsBelow(inTalon.length);
    this.tableKings = withRank(onTable, KING);
    this.talonKings = withRank(inTalon, KING);
  }
}

function withRank(cards: readonly (Card | undefined)[], rank: number): number {
  return cards.reduce((mask, card, bit) => (card && rankOf(card) === rank ? mask | (1 << bit) : mask), 0);
}
