import { json } from 'node:stream/consumers';
import { numberedDeal, VARIANTS } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { type Attempt, cpuMilliseconds, type Heat } from './contestant.js';

const { variant, numbers, seconds, quick } = (await json(process.stdin)) as Heat & { quick: boolean };
const rules = VARIANTS[variant];

const attempts = numbers.map((number): Attempt => {
  const board = numberedDeal(rules, number);
  const started = cpuMilliseconds();
  const shouldStop = (): boolean => cpuMilliseconds() - started > seconds * 1000;
  const { verdict, moves } = solve(rules, board, { quick, shouldStop });
  const ms = cpuMilliseconds() - started;
  return { verdict, ms, length: moves?.length ?? null, megabytes: process.resourceUsage().maxRSS / 1024 };
});
console.log(JSON.stringify(attempts));
