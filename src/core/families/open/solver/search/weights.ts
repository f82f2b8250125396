// Weights only order a search, so no change to them can make a verdict wrong.

/** What each feature of a position costs. The search expands the cheapest position first. */
export interface Weights {
  /** Each fixed card. */
  fixed: number;
  /** Each fixed card above a lower rank. */
  disorder: number;
  /** Each rank by which a fixed card tops the lowest one under it. */
  overhang: number;
  /** Each fixed card above a lower one of its suit. */
  overSuit: number;
  /** Each fixed card, for the share of the cards that it builds on that lie under it. */
  overHosts: number;
  /** Each fixed card, for each card under it, times how low that one is. */
  burial: number;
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
  /** Each pair of full cells. */
  cellPair: number;
  /** Each rank of a card in a cell. */
  cellRank: number;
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
  /** In the lazy search, each doubling of the clusters with the same fixed cards and foundations. */
  crowding: number;
  /** In the lazy search, each halving of a rank's set of seatings. */
  narrowness: number;
  /** Having just taken a card back from a foundation. */
  takeBack: number;
  /** Each move made. */
  depth: number;
  /** With digs: how much longer a position's shuffles wait than its advances. */
  delay: number;
  /** With digs: how much longer its moves that use cells wait than its other advances. */
  cellDelay: number;
}

const UNUSED: Weights = {
  fixed: 0,
  disorder: 0,
  overhang: 0,
  overSuit: 0,
  overHosts: 0,
  burial: 0,
  unopened: 0,
  load: 0,
  loadOnLow: 0,
  column: 0,
  lowStart: 0,
  cell: 0,
  cellPair: 0,
  cellRank: 0,
  away: 0,
  lag: 0,
  cover: 0,
  lagCover: 0,
  sameRank: 0,
  familiar: 0,
  stale: 0,
  crowding: 0,
  narrowness: 0,
  takeBack: 0,
  depth: 0,
  delay: 0,
  cellDelay: 0,
};

/** The features that are left out cost nothing. */
export function weightsOf(used: Partial<Weights>): Weights {
  return { ...UNUSED, ...used };
}

/** For a board that has stalled a search. These tire of a dead end quickly. */
export function impatient(weights: Weights): Weights {
  return { ...weights, familiar: 25, stale: 25 };
}

export function mapWeights(weights: Weights, change: (name: keyof Weights) => number): Weights {
  const changed = { ...weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) changed[name] = change(name);
  return changed;
}

/** Each weight times or divided by up to `1 + spread`. */
export function jittered(weights: Weights, random: () => number, spread = 1): Weights {
  return mapWeights(weights, (name) => {
    // An unused feature draws no number, so that adding one changes no grade.
    if (weights[name] === 0) return 0;
    const factor = 1 + spread * random();
    return random() < 0.5 ? weights[name] * factor : weights[name] / factor;
  });
}
