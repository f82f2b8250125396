// A lower bound on the discards that clear the table, which also shows most losses at once. Two ranks that add up to
// 13 are looked at apart from the rest: each of their cards on the table needs a partner of its own, and that cannot
// be a card above or below it in the pyramid, since those two are never free together.
import { countBits, lowestBit } from '../../../search/bits.js';
import { PAIR_SUM } from '../moves.js';
import { COVERS } from '../places.js';
import { FIRST_TALON_SLOT, type Layout } from './layout.js';

/** More discards than any game has. */
export const IMPOSSIBLE = 100;

const LOW_RANKS = [1, 2, 3, 4, 5, 6];

const placesOver = (place: number): number =>
  COVERS[place].reduce((mask, cover) => mask | (1 << cover) | placesOver(cover), 0);
/** For each place, all those that must be cleared before it is free. */
const BLOCKERS = COVERS.map((_, place) => placesOver(place));

/** The eight cards or fewer of two ranks that pair. */
class Pairing {
  /** In rising order, so the table's come first, and each before those that block it. */
  private readonly slots: number[];
  /** By the set of `slots` that are still filled. */
  private readonly fewest: Int8Array;

  constructor({ ranks }: Layout, lowRank: number) {
    const slots = [...ranks.keys()].filter((slot) => [lowRank, PAIR_SUM - lowRank].includes(ranks[slot]));
    const fewest = new Int8Array(1 << slots.length);
    for (let set = 1; set < fewest.length; set++) {
      const first = slots[lowestBit(set)];
      if (first >= FIRST_TALON_SLOT) continue;
      const others = set & (set - 1);
      fewest[set] = IMPOSSIBLE;
      for (let left = others; left !== 0; left &= left - 1) {
        const partner = slots[lowestBit(left)];
        const blocks = partner < FIRST_TALON_SLOT && (BLOCKERS[first] & (1 << partner)) !== 0;
        if (blocks || ranks[partner] === ranks[first]) continue;
        fewest[set] = Math.min(fewest[set], 1 + fewest[others ^ (left & -left)]);
      }
    }
    this.slots = slots;
    this.fewest = fewest;
  }

  fewestDiscards(table: number, talon: number): number {
    let set = 0;
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index];
      const filled = slot < FIRST_TALON_SLOT ? table >> slot : talon >> (slot - FIRST_TALON_SLOT);
      set |= (filled & 1) << index;
    }
    return this.fewest[set];
  }
}

export class Pairings {
  private readonly pairings: Pairing[];

  constructor(private readonly layout: Layout) {
    this.pairings = LOW_RANKS.map((rank) => new Pairing(layout, rank));
  }

  /** `IMPOSSIBLE` or more if the table cannot be cleared. */
  fewestDiscards(table: number, talon: number): number {
    let discards = countBits(table & this.layout.tableKings);
    for (const pairing of this.pairings) discards += pairing.fewestDiscards(table, talon);
    return discards;
  }
}
