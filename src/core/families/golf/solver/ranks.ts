import { KING } from '../../../cards/cards.js';
import { maskOf } from '../../../search/bits.js';
import type { GolfFamily } from '../golf-family.js';

/** The length of a table by rank. It has room for the ranks 0 and 14 too, which have no cards. */
export const RANK_SLOTS = 16;

export const ALL_RANKS = Array.from({ length: KING }, (_, index) => index + 1);

/** For each rank, a bit for each of its neighbours. */
export function neighbourBits(rules: GolfFamily): Int32Array {
  return Int32Array.from({ length: RANK_SLOTS }, (_, rank) =>
    maskOf(ALL_RANKS.filter((other) => rules.areNeighbours(rank, other))),
  );
}
