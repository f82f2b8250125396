// Between a line, which is played with auto home off until auto complete takes over, and the moves of a player.
import type { Move } from '../cards/move.js';
import type { Family } from '../families/family.js';
import type { Solver } from '../families/solver.js';
import { asLine, finishingSteps } from './steps.js';
import { playThrough, type Table } from './trim.js';

/** Where a line is played. */
export function plainTable<Own>(rules: Family<Own>, start: Own): Table<Own> {
  return { rules, start, autoHome: false, autoComplete: true };
}

/** A won game's steps as a line, whatever its settings were. Null unless that replays to a win. */
export function lineOfWin<Own>(
  rules: Family<Own>,
  start: Own,
  steps: readonly (readonly Move[])[],
): Move[] | null {
  const line = steps.flatMap((step) => asLine(rules, step));
  return playThrough(plainTable(rules, start), line)?.map(({ move }) => move) ?? null;
}

/** A winning line as the moves of a player with the table's settings. */
export function underSettings<Own>(table: Table<Own>, solver: Solver<Own>, line: readonly Move[]): Move[] {
  const { rules, start, autoHome, autoComplete } = table;
  const moves = (autoHome && solver.underAutoHome?.(start, line)) || line;
  const plies = playThrough({ ...table, autoComplete: true }, moves) ?? [];
  const finish = autoComplete ? [] : finishingSteps(rules, plies.at(-1)?.after ?? start, autoHome);
  return [...plies.map(({ move }) => move), ...finish.map(([move]) => move)];
}
