// Evidence that a win was not a person's own play. docs/guides/deal-with-a-cheat.md says what it cannot show.
import type { Move } from '../cards/move.js';
import type { FamilyId } from '../families/family.js';
import { followsLine } from './likeness.js';
import { isBatched, isEven } from './pace.js';

export const SIGNALS = ['batched', 'even_pace', 'solver_line', 'too_fast'] as const;
export type Signal = (typeof SIGNALS)[number];

export interface Win {
  family: FamilyId;
  /** The player's own moves on the winning line. */
  moves: readonly Move[];
  /** For each of those, the milliseconds since the player's action before it. Empty if the game was not timed. */
  times: readonly number[];
  /** Past this many moves there is nothing left to decide. */
  rankedMoves: number;
  /** From the game's start to its win. */
  milliseconds: number;
  tookHints: boolean;
  /** The lines that our solver gives for the deal. */
  solverLines: readonly (readonly Move[])[];
}

const LEAST_MILLISECONDS_A_MOVE = 200;

/** These leave so few ways to win that a good player often finds the solver's. */
const NARROW_FAMILIES: readonly FamilyId[] = ['golf', 'pyramid'];

export function signalsOf(win: Win): Signal[] {
  const { family, moves, times, milliseconds, tookHints, solverLines } = win;
  const hasWideChoice = !NARROW_FAMILIES.includes(family);
  // Hints are the solver's moves, and come at the solver's pace. A win with hints ranks as assisted anyway.
  const found: Record<Signal, boolean> = {
    batched: isBatched(times),
    even_pace: !tookHints && isEven(thinkingTimes(win)),
    solver_line: !tookHints && hasWideChoice && solverLines.some((line) => followsLine(moves, line)),
    too_fast: milliseconds < moves.length * LEAST_MILLISECONDS_A_MOVE,
  };
  return SIGNALS.filter((signal) => found[signal]);
}

/**
 * People too keep a beat when they turn the stock or send the last cards home. And the first time is the wait before
 * play began, which a script may make as long as it likes.
 */
function thinkingTimes({ moves, times, rankedMoves }: Win): number[] {
  return times.filter((_, index) => index > 0 && index < rankedMoves && moves[index].card !== 'stock');
}
