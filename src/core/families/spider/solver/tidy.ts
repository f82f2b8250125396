// Takes the detours out of a winning line: a run that is moved twice where once, or not at all, would do.
import type { Memory } from '../../../search/memory.js';
import type { ClassicState } from '../../classic/state.js';
import { countOf, DEAL_STEP, fromOf, type Step, stepOf, toOf } from './step.js';
import { Table } from './table.js';

export function tidy(start: ClassicState, line: readonly Step[], memory: Memory): Step[] {
  const table = new Table(start, memory);
  const tidied: Step[] = [];
  try {
    for (let rest = line; rest.length > 0;) {
      const shorter = shortcuts(rest).find((steps) => table.store.scratch(() => wins(table, steps)));
      if (!shorter) {
        table.play(rest[0]);
        tidied.push(rest[0]);
      }
      rest = shorter ?? rest.slice(1);
    }
    return tidied;
  } finally {
    table.release();
  }
}

/** The line with its first move joined to the next move of that run, either at once or when that move comes. */
function shortcuts([first, ...rest]: readonly Step[]): Step[][] {
  if (first === DEAL_STEP) return [];
  const again = rest.findIndex((step) => fromOf(step) === toOf(first) && countOf(step) === countOf(first));
  if (again < 0) return [rest];
  const others = rest.toSpliced(again, 1);
  if (toOf(rest[again]) === fromOf(first)) return [others];
  const direct = stepOf(fromOf(first), toOf(rest[again]), countOf(first));
  return [[direct, ...others], rest.with(again, direct)];
}

/** Leaves the table as it was. */
function wins(table: Table, steps: readonly Step[]): boolean {
  const { dealsLeft } = table;
  const columns = table.columns.slice();
  let played = 0;
  while (played < steps.length && table.isLegal(steps[played])) table.play(steps[played++]);
  const isWon = played === steps.length && table.cost() === 0;
  table.columns.set(columns);
  table.dealsLeft = dealsLeft;
  return isWon;
}
