// A column's base is its sorted part, from the floor up. A blocker is a card that the lower bound counts.

export const FEATURES = [
  /** Each card not home. */
  'away',
  /** Each rank that the lowest foundation has. */
  'lowestHome',
  /** Each foundation whose next card is uncovered. */
  'homeReady',
  /** Each blocker above a card that a foundation needs next. */
  'cover',
  'blocker',
  /** Each rank of a blocker. */
  'blockerRank',
  /** Each blocker that is a King. */
  'king',
  /** Each blocker above a lower rank. */
  'overLower',
  /** Each blocker above a lower card of its suit. */
  'overSuit',
  /** Each blocker above a card that it builds down on. */
  'overHost',
  /** Each rank between a blocker and its foundation, up to `FAR`. */
  'gap',
  /** Each card that must go home before a blocker can, and is no blocker itself, up to `FAR`. */
  'toll',
  /** Each blocker with such a toll for which no host would be left, even if all the blockers were moved. */
  'hostless',
  /** Each topmost blocker whose host is uncovered. */
  'mobile',
  /** Each of those whose host ends a sorted column. */
  'settles',
  /** Each card above a base that is built on the one under it. */
  'built',
  /** Each card of a base that is not. */
  'fixedInBase',
  /** Each rank of the card that ends a base. */
  'baseRank',
  /** Each column that is all base. */
  'sortedColumn',
  /** Each rank of the card that ends one. */
  'sortedRank',
  'emptyColumn',
  /** Each exposed card of the same kind as another. */
  'sameKind',
  /** Each full cell. */
  'cell',
  /** Each pair of full cells. */
  'cellPair',
  /** Each rank of a card in a cell. */
  'cellRank',
  /** Each rank between a card in a cell and its foundation, up to `FAR`. */
  'cellGap',
] as const;

/** What each feature costs. A position that costs `ODDS_UNIT` more is e times less likely to lie on the best line. */
export type BeamWeights = Record<(typeof FEATURES)[number], number>;

export const ODDS_UNIT = 100;

/** From whole numbers in the order of `FEATURES`. */
export function beamWeightsOf(row: readonly number[]): BeamWeights {
  return Object.fromEntries(FEATURES.map((name, index) => [name, row[index]])) as BeamWeights;
}
