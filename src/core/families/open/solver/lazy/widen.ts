// Widening adds to a cluster every position that its loose cards can reach by moving among themselves.
//
// A loose card is *pinned* if its rank has no spare host, or if a pinned card lies on it. It cannot move until a
// fixed card does, or a foundation changes. The other cards can be seated in any way at all: each can be
// uncovered, since the card on it can move, and with one spare host they can change places one at a time.
import * as deck from '../../../../cards/cards.js';
import * as codes from '../codes.js';
import type { Cluster } from './cluster.js';
import * as seatings from './seatings.js';
import type { Suits } from './seatings.js';

const { KING } = deck;
const { lowestBit } = codes;
const { ALL_SUITS, leaving, seated, suitsIn } = seatings;

const LOWEST_LOOSE_RANK = 2;

/**
 * Calls `visit` while the cluster is widened. Where its members disagree on which cards are pinned, it is split
 * and `visit` sees each part. `pinnedBelow` are the pinned cards of the rank below.
 */
export function widen(
  cluster: Cluster,
  visit: () => void,
  rank = LOWEST_LOOSE_RANK,
  pinnedBelow: Suits = 0,
): void {
  if (rank === KING) return visit();
  const loose = cluster.loose[rank];
  if (loose === 0 || !cluster.hasRoomFor(rank)) return widen(cluster, visit, rank + 1, loose);

  const below = cluster.seatings[rank - 1];
  let pinned = 0;
  for (let rest = pinnedBelow === 0 ? 0 : loose; rest !== 0; rest &= rest - 1) {
    const suit = lowestBit(rest);
    const unpinning = leaving(pinnedBelow, suit);
    if ((below & unpinning) === 0) pinned |= 1 << suit;
    else if ((below & ~unpinning) !== 0) {
      cluster.seatings[rank - 1] = below & unpinning;
      widen(cluster, visit, rank, pinnedBelow);
      cluster.seatings[rank - 1] = below & ~unpinning;
      widen(cluster, visit, rank, pinnedBelow);
      cluster.seatings[rank - 1] = below;
      return;
    }
  }

  const before = cluster.seatings[rank];
  cluster.reseat(rank, ALL_SUITS ^ pinned, seated(loose, cluster.hosts[rank + 1]));
  widen(cluster, visit, rank + 1, pinned);
  cluster.seatings[rank] = before;
}

/** Widens a cluster into one of the parts that `widen` made of it. */
export function widenTowards(cluster: Cluster, part: Cluster): void {
  let pinned: Suits = 0;
  for (let rank = LOWEST_LOOSE_RANK; rank < KING; rank++) {
    const pinnedBelow = pinned;
    pinned = cluster.loose[rank];
    for (const suit of cluster.hasRoomFor(rank) ? suitsIn(pinned) : []) {
      if (part.seatings[rank - 1] & leaving(pinnedBelow, suit)) pinned ^= 1 << suit;
    }
    cluster.reseat(rank, ALL_SUITS ^ pinned, part.seatings[rank]);
  }
}
