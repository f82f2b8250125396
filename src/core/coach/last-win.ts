import type { Move } from '../cards/move.js';
import type { Allowance } from './allowance.js';

/** What one position may take of the budget that is left. */
const PROBE_SHARE = 0.4;

/** A position of the game, by the number of plies played, and a line that wins from it. */
export interface Win {
  ply: number;
  line: Move[];
}

export interface Bounds {
  /** The latest position proved winnable. */
  win: Win | null;
  /** The earliest position proved lost, or one past the last if none is. */
  lostAt: number;
}

/**
 * Whatever follows a lost position is lost, so a game is winnable up to some ply and lost after it. This closes in on
 * that ply from `known`: the last position first, then by halves. An undecided position moves neither bound.
 */
export function findLastWin<Own>(
  states: readonly Own[],
  known: Win | null,
  allowance: Allowance<Own>,
): Bounds {
  const bounds: Bounds = { win: known, lostAt: states.length };
  const undecided = new Set<number>();
  for (;;) {
    const between = [...states.keys()].slice((bounds.win?.ply ?? -1) + 1, bounds.lostAt);
    const untried = between.filter((ply) => !undecided.has(ply));
    if (untried.length === 0 || allowance.isSpent()) return bounds;
    const ply = untried.at(-1) === states.length - 1 ? states.length - 1 : untried[untried.length >> 1];
    const { verdict, moves } = allowance.solve(states[ply], between.length > 1 ? PROBE_SHARE : 1, {
      quick: true,
    });
    if (moves) bounds.win = { ply, line: moves };
    else if (verdict === 'unwinnable') bounds.lostAt = ply;
    else undecided.add(ply);
  }
}
