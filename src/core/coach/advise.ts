import type { Move } from '../cards/move.js';
import type { Family } from '../families/family.js';
import { playStep } from '../families/play.js';
import type { Solution, SolveOptions, Solver } from '../families/solver.js';
import { Allowance } from './allowance.js';

/** What one earlier position may take of the budget that is left, and what the last to be tried may. */
const SHARES = { probe: 0.4, lastProbe: 0.9 };

export interface AdviseOptions extends SolveOptions {
  /** The caller holds a line from the position after this many steps, so only later ones are searched. */
  winnableAtPly?: number;
  /** The caller holds a proof that the position is lost, so only a rescue is searched for. */
  isLost?: boolean;
}

/** The latest earlier position that is proved winnable, and a replayed line from it. */
export interface Rescue {
  undoSteps: number;
  moves: Move[];
}

export interface Advice extends Omit<Solution, 'positions'> {
  /** Only ever set under `unwinnable`. */
  rescue: Rescue | null;
}

/** Solves the last of a game's `states`, and if that is lost, finds how far back the game could still be won. */
export function advise<Own>(
  rules: Family<Own>,
  solver: Solver<Own>,
  states: readonly Own[],
  { winnableAtPly = -1, isLost, quick = false, ...budget }: AdviseOptions = {},
): Advice {
  const allowance = new Allowance(solver, budget);
  const lost = { verdict: 'unwinnable', moves: null, bestMove: null } as const;
  const { verdict, moves, bestMove } = isLost ? lost : allowance.solve(states.at(-1)!, 1, { quick });
  return {
    verdict,
    moves,
    bestMove: verdict === 'unknown' ? freshGuess(rules, solver, states, bestMove) : null,
    rescue: verdict === 'unwinnable' ? findRescue(states, winnableAtPly, allowance, quick) : null,
  };
}

/**
 * The solver's `favourite`, or else the move that looks best. A move back to an earlier position is the last resort,
 * and then it goes to the one left longest ago, so that a player who keeps asking works through all the ways out.
 */
function freshGuess<Own>(
  rules: Family<Own>,
  solver: Solver<Own>,
  states: readonly Own[],
  favourite: Move | null,
): Move | null {
  const state = states.at(-1)!;
  const visited = states.map((earlier) => rules.positionKey(earlier));
  const candidates = rules.moves(rules.view(state)).map(({ card, from, to, count }) => {
    const move = { card, from, to, count };
    const next = playStep(rules, state, move).state;
    const isFavourite = card === favourite?.card && from === favourite.from && to === favourite.to;
    const lastVisit = visited.lastIndexOf(rules.positionKey(next));
    return { move, lastVisit, isFavourite, cost: solver.costOf?.(next) ?? 0 };
  });
  candidates.sort((a, b) => a.lastVisit - b.lastVisit || +b.isFavourite - +a.isFavourite || a.cost - b.cost);
  return candidates[0]?.move ?? null;
}

/**
 * Whatever follows a lost position is lost, so a game is winnable up to some ply and lost after it, and halving
 * finds that ply. A position left undecided is passed over like a lost one: only a proved win is ever offered.
 */
function findRescue<Own>(
  states: readonly Own[],
  knownPly: number,
  allowance: Allowance<Own>,
  quick: boolean,
): Rescue | null {
  let [won, lost] = [knownPly, states.length - 1];
  let line: Move[] | null = null;
  while (lost - won > 1 && !allowance.isSpent()) {
    const ply = (won + lost) >> 1;
    const share = lost - won > 2 ? SHARES.probe : SHARES.lastProbe;
    const { moves } = allowance.solve(states[ply], share, { quick: true });
    if (moves) [won, line] = [ply, moves];
    else lost = ply;
  }
  if (!line) return null;
  const shortened = quick ? null : allowance.solve(states[won], 1, { quick: false }).moves;
  return { undoSteps: states.length - 1 - won, moves: shortened ?? line };
}
