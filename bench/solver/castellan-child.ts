import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type * as OpenEngine from '../../src/core/families/open/engine.js';
import type * as OpenSolver from '../../src/core/families/open/solver/solve.js';
import type * as Play from '../../src/core/families/play.js';
import type { Solution, SolveOptions } from '../../src/core/families/solver.js';
import type * as Solvers from '../../src/core/families/solvers.js';
import type * as Variants from '../../src/core/families/variants.js';
import type { Entry } from './castellan.js';
import { type Attempt, cpuMilliseconds, type Heat } from './contestant.js';

/** Solves one deal, which has been dealt already. */
type Task = (options: SolveOptions) => Solution;

const { variant, numbers, seconds, quick, build } = (await json(process.stdin)) as Heat & Required<Entry>;
const load = <Module>(path: string): Promise<Module> =>
  import(pathToFileURL(resolve(build, 'src', path)).href);

/** None if the build lacks the variant. */
async function tasks(): Promise<Task[]> {
  const { VARIANTS } = await load<typeof Variants>('core/families/variants.js');
  const { SOLVERS } = await load<typeof Solvers>('core/families/solvers.js');
  const { numberedDeal } = await load<typeof Play>('core/families/play.js');
  const states = (VARIANTS[variant] ? numbers : []).map((number) => numberedDeal(VARIANTS[variant], number));
  return states.map((state) => (options) => SOLVERS[variant].solve(state, options));
}

/** Up to 0.2.0 there were only the open games, with one solver. */
async function tasksBeforeFamilies(): Promise<Task[]> {
  const { numberedDeal, VARIANTS } = await load<typeof OpenEngine>('engine/index.js');
  const { solve } = await load<typeof OpenSolver>('solver/index.js');
  const rules = VARIANTS[variant as OpenEngine.VariantId];
  const boards = (rules ? numbers : []).map((number) => numberedDeal(rules, number));
  return boards.map((board) => (options) => solve(rules, board, options));
}

const hasFamilies = existsSync(resolve(build, 'src/core/families'));
const attempts = (await (hasFamilies ? tasks() : tasksBeforeFamilies())).map((solve): Attempt => {
  const started = cpuMilliseconds();
  const shouldStop = (): boolean => cpuMilliseconds() - started > seconds * 1000;
  const { verdict, moves } = solve({ quick, shouldStop });
  const ms = cpuMilliseconds() - started;
  return { verdict, ms, length: moves?.length ?? null, megabytes: process.resourceUsage().maxRSS / 1024 };
});
console.log(JSON.stringify(attempts));
