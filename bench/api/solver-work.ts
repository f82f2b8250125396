// How the solver and the API get on in one process.
import { load, median, openTables, ratioRow, restMove, type Row, RUNS, signIn, time } from './measure.js';
import type { Call, Rig, Service } from './rig.js';

const SAMPLES = 200;
const BACKLOG = 400;

export async function busySolver(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve']);
  await rig.waitForDailies(api);
  const p99 = async (): Promise<number> => (await load(api, (await openTables(rig, api)).map(restMove))).p99;
  const pendingJobs = async (): Promise<number> =>
    (await rig.sql.query('SELECT count(*)::int FROM jobs WHERE requester IS NOT NULL')).rows[0].count;

  await p99();
  const idle: number[] = [];
  while (idle.length < RUNS) idle.push(await p99());

  const busy: number[] = [];
  while (busy.length < RUNS) {
    for (let pending = await pendingJobs(); pending < BACKLOG; pending++) await analyseSomeDeal(rig, api);
    busy.push(await p99());
    if ((await pendingJobs()) === 0) throw new Error('The solver ran out of work during the run.');
  }
  await rig.sql.query('DELETE FROM jobs WHERE requester IS NOT NULL');
  return [
    ratioRow(
      'p99 of a move with every solver thread busy, against idle',
      median(busy),
      median(idle),
      'ms',
      '≤3',
    ),
  ];
}

async function analyseSomeDeal({ siteKey: headers }: Rig, api: Service): Promise<void> {
  const body = { variant: 'penelopes-web' };
  const { id } = await api.call<{ id: string }>({ method: 'POST', path: '/v1/deals', headers, body });
  await api.call({ method: 'POST', path: `/v1/deals/${id}/analysis`, headers });
}

/** One at a time, each hint about a position that nobody has asked about. */
export async function hintOverhead(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve']);
  await rig.waitForDailies(api);
  const searchTime = async (): Promise<number> =>
    1000 * (await api.metric('castellan_solver_seconds_sum{urgency="hint"'));

  const moves: number[] = [];
  const overheads: number[] = [];
  for (let sample = 0; sample < 2 * SAMPLES; sample++) {
    const [table] = await openTables(rig, api, 1);
    moves.push(await time(api, restMove(table)));
    const [{ id, headers }] = await openTables(rig, api, 1, 1000 + sample);
    const before = await searchTime();
    const total = await time(api, { method: 'POST', path: `/v1/games/${id}/hints?wait=25`, headers });
    overheads.push(total - ((await searchTime()) - before));
  }
  // The first half is the warm-up.
  const [overhead, move] = [overheads, moves].map((times) => median(times.slice(SAMPLES)));
  return [ratioRow("A hint beyond its search's own time, against a move", overhead, move, 'ms', '≤10')];
}

export async function dealPool(rig: Rig): Promise<Row[]> {
  const variant = 'fastness';
  rig.command('survey', '--variant', variant, '--deals', '1-40', '--save');
  const api = await rig.castellan(['serve', '--no-worker']);
  const headers = await signIn(rig, api);
  const create = (wish: object): Call => ({
    method: 'POST',
    path: '/v1/games',
    headers,
    body: { variant, ...wish },
  });

  const [random, winnable]: number[][] = [[], []];
  for (let sample = 0; sample < 2 * SAMPLES; sample++) {
    await rig.sql.query(
      'UPDATE deals SET pooled = true WHERE NOT pooled AND number <= 40 AND difficulty IS NOT NULL',
    );
    random.push(await time(api, create({})));
    winnable.push(await time(api, create({ winnable: true, difficulty: 'hard' })));
  }
  const [pooled, plain] = [winnable, random].map((times) => median(times.slice(SAMPLES)));
  return [
    ratioRow('Creating a hard winnable game from the pool, against a random one', pooled, plain, 'ms', '≤2'),
  ];
}
