// One greedy caller beside a bystander, on default settings and a small heap. Each case has a database of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { median, ratioRow, type Row } from '../measure.js';
import type { Rig, Service } from '../rig.js';
import { Bystander, type Times } from './bystander.js';
import { DISK_CASES } from './disk-cases.js';
import { GRAPHQL_CASES } from './graphql-cases.js';
import { type GreedyCase, keepUp } from './greed.js';
import { SOLVER_CASES } from './solver-cases.js';
import { isSuccess, Visitor } from './visitor.js';

/** The rig turns the first two off, and an empty setting has its default. */
const SETTINGS = { RATE_LIMITS: '', DEAL_POOL_SIZE: '', NODE_OPTIONS: '--max-old-space-size=512' };
const HEAD_START = 1000;
const BOUNDS: Record<keyof Times, [name: string, ratio: number]> = {
  move: ['move', 3],
  hint: ['hint', 10],
  deal: ['deal', 10],
  archiveDay: ['archive day', 10],
};

let template: Promise<string> | undefined;

/** The parts `fairness:NAME`. */
export const FAIRNESS_PARTS = Object.fromEntries(
  Object.entries({ ...SOLVER_CASES, ...GRAPHQL_CASES, ...DISK_CASES }).map(([name, greedyCase]) => [
    `fairness:${name}`,
    async (rig: Rig): Promise<Row[]> => [await runCase(rig, name, greedyCase)],
  ]),
);

async function runCase(rig: Rig, name: string, greedyCase: GreedyCase): Promise<Row> {
  const database = `greedy_${name.replace('-', '_')}`;
  await rig.sql.query(`CREATE DATABASE ${database} TEMPLATE ${await (template ??= createTemplate(rig))}`);
  const sql = new pg.Pool({ connectionString: urlOf(rig, database), max: 1 });
  try {
    await greedyCase.fill?.(sql);
    return await measureCase(await startServer(rig, database), sql, greedyCase);
  } finally {
    await sql.end();
  }
}

async function measureCase(api: Service, sql: pg.Pool, greedyCase: GreedyCase): Promise<Row> {
  const [ordinary, greedy] = [new Visitor(api.url, '127.0.0.2'), new Visitor(api.url, '127.0.0.3')];
  const bystander = await Bystander.join(ordinary, sql);
  const quiet = await bystander.measure();
  await untilIdle(api);

  const habit = await greedyCase.prepare(greedy, sql);
  // What it took to set the case up is not reported, unless it was refused.
  for (const outcome of greedy.outcomes.keys()) if (isSuccess(outcome)) greedy.outcomes.delete(outcome);
  const stop = new AbortController();
  const [startedAt, cpuBefore] = [performance.now(), await cpuSeconds(api)];
  const measuring = sleep(HEAD_START)
    .then(() => bystander.measure())
    .finally(() => (stop.abort(), greedy.leave()));
  // A server that ran out of heap fails the run here.
  const [busy] = await Promise.all([measuring, keepUp(habit, stop.signal)]);
  const cores = ((await cpuSeconds(api)) - cpuBefore) / ((performance.now() - startedAt) / 1000);
  const resident = (await api.metric('process_resident_memory_bytes')) / 2 ** 20;
  const verdict = await habit.verdict?.();

  const ratios = Object.entries(BOUNDS).map(([kind, [name, bound]]) =>
    ratioRow(name, median(busy[kind as keyof Times]), median(quiet[kind as keyof Times]), 'ms', `≤${bound}`),
  );
  const refusals = [...ordinary.outcomes].filter(([outcome]) => !isSuccess(outcome));
  const figures = [
    ratios.map(({ measure, figures: medians }) => `${measure} ${medians}`).join(', '),
    `slowest move ${Math.max(...busy.move).toFixed(0)} ms`,
    `the server used ${cores.toFixed(2)} cores and ${resident.toFixed(0)} MB`,
    `the greedy caller got ${listOutcomes([...greedy.outcomes])}`,
    ...(verdict ? [verdict.note] : []),
  ];
  return {
    measure: greedyCase.title,
    figures: figures.join('; '),
    result: `${ratios.map(({ result }) => result).join(', ')}; refused: ${listOutcomes(refusals) || 'none'}`,
    target: `${ratios.map(({ target }) => target).join(', ')}; none`,
    isMet: refusals.length === 0 && ratios.every(({ isMet }) => isMet) && verdict?.isMet !== false,
  };
}

function listOutcomes(outcomes: [string, number][]): string {
  return outcomes.map(([outcome, count]) => `${outcome} × ${count}`).join(', ');
}

/** A database on which a server has done its first work: stocking the pool. */
async function createTemplate(rig: Rig): Promise<string> {
  const database = 'greedy_template';
  await rig.sql.query(`CREATE DATABASE ${database}`);
  await startServer(rig, database);
  await rig.stopServices();
  return database;
}

async function startServer(rig: Rig, database: string): Promise<Service> {
  const api = await rig.castellan(['serve'], { ...SETTINGS, DATABASE_URL: urlOf(rig, database) });
  await untilIdle(api);
  return api;
}

function urlOf(rig: Rig, database: string): string {
  return new URL(database, rig.sql.options.connectionString).href;
}

function cpuSeconds(api: Service): Promise<number> {
  return api.metric('process_cpu_seconds_total');
}

/** Waits for a second in which the server uses under a tenth of a core. */
async function untilIdle(api: Service): Promise<void> {
  for (let second = 0; second < 180; second++) {
    const before = await cpuSeconds(api);
    await sleep(1000);
    if ((await cpuSeconds(api)) - before < 0.1) return;
  }
  throw new Error('The server did not become idle.');
}
