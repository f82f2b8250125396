import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Visitor } from './visitor.js';

/** One thing that a greedy caller keeps doing, for as long as the bystander is measured. */
export interface Habit {
  /** How many requests are in flight at a time. */
  parallel?: number;
  /** The least time from one request to the next that takes its place, in milliseconds. */
  interval?: number;
  act(round: number): Promise<unknown>;
  /** What else the case has to show, once the habit has stopped. */
  verdict?(): Promise<{ note: string; isMet?: boolean }>;
}

export interface GreedyCase {
  title: string;
  /** Runs before the server starts. */
  fill?(sql: pg.Pool): Promise<unknown>;
  prepare(greedy: Visitor, sql: pg.Pool): Promise<Habit>;
}

/** Just inside the default rate of 6,000 requests a minute. */
const FASTEST_INTERVAL = 11;

/** Ignores `Retry-After`. Requests that are cut off by `stop` are expected to fail. */
export async function keepUp(habit: Habit, stop: AbortSignal): Promise<void> {
  const { parallel = 1, interval = parallel * FASTEST_INTERVAL } = habit;
  let round = 0;
  const repeat = async (): Promise<void> => {
    while (!stop.aborted) await Promise.all([habit.act(round++), sleep(interval)]);
  };
  await Promise.all(Array.from({ length: parallel }, repeat)).catch((error: unknown) => {
    if (!stop.aborted) throw error;
  });
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
