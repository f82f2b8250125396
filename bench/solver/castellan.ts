import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Attempt, Heat } from './contestant.js';

const CHILD = fileURLToPath(new URL('castellan-child.js', import.meta.url));
const THIS_BUILD = fileURLToPath(new URL('../..', import.meta.url));

export interface Entry {
  quick: boolean;
  /** The `dist` folder of another version. It makes no attempt at a variant that it lacks. */
  build?: string;
}

/** Runs in a fresh process, so that its warm-up is charged and its peak memory is its own. */
export function runCastellan(heat: Heat, { quick, build = THIS_BUILD }: Entry): Attempt[] {
  const input = JSON.stringify({ ...heat, quick, build });
  return JSON.parse(execFileSync(process.execPath, [CHILD], { input, encoding: 'utf8', maxBuffer: 2 ** 30 }));
}
