import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Attempt, Heat } from './contestant.js';

const CHILD = fileURLToPath(new URL('castellan-child.js', import.meta.url));

/** Runs in a fresh process, so that its warm-up is charged and its peak memory is its own. */
export function runCastellan(heat: Heat, quick: boolean): Attempt[] {
  const input = JSON.stringify({ ...heat, quick });
  return JSON.parse(execFileSync(process.execPath, [CHILD], { input, encoding: 'utf8', maxBuffer: 2 ** 30 }));
}
