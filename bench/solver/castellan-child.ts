import { json } from 'node:stream/consumers';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Engine from '../../src/core/families/open/engine.js';
import type * as Solver from '../../src/core/families/open/solver/index.js';
import type { Entry } from './castellan.js';
import { type Attempt, cpuMilliseconds, type Heat } from './contestant.js';

const { variant, numbers, seconds, quick, build } = (await json(process.stdin)) as Heat & Required<Entry>;
const load = (name: string): Promise<unknown> =>
  import(pathToFileURL(resolve(build, 'src', name, 'index.js')).href);
const { numberedDeal, VARIANTS } = (await load('engine')) as typeof Engine;
const { solve } = (await load('solver')) as typeof Solver;
const rules = VARIANTS[variant];

// An older build may lack the variant.
const boards = (rules ? numbers : []).map((number) => numberedDeal(rules, number));
const attempts = boards.map((board): Attempt => {
  const started = cpuMilliseconds();
  const shouldStop = (): boolean => cpuMilliseconds() - started > seconds * 1000;
  const { verdict, moves } = solve(rules, board, { quick, shouldStop });
  const ms = cpuMilliseconds() - started;
  return { verdict, ms, length: moves?.length ?? null, megabytes: process.resourceUsage().maxRSS / 1024 };
});
console.log(JSON.stringify(attempts));
