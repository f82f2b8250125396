// The minute after midnight, on default settings: members arrive at a fixed rate, however the server is doing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, isSuccess, Visitor } from '../fairness/visitor.js';
import { type Database, type LoneSite, openLoneSite } from '../lone-site.js';
import { percentile, type Row } from '../measure.js';
import type { Call, Headers, Rig } from '../rig.js';
import { DAILY, todaysBoard } from './boards.js';

/** Set it lower for a quick try. The rate stays the same. */
const MEMBERS = Number(process.env.RUSH_MEMBERS ?? 1500);
const ARRIVAL_INTERVAL = 20;
const PROBE_INTERVAL = 500;
const CPU_SECONDS = 'process_cpu_seconds_total';
const SLOWEST_REFUSAL = 3000;

export async function rush(rig: Rig, database: Database): Promise<Row[]> {
  const site = await openLoneSite(rig, database, { RATE_LIMITS: '' });
  const receiver = createServer((_request, response) => response.writeHead(204).end());
  try {
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
    await site.post('/v1/webhooks', site.siteKey, { url });
    return [await measure(site, database)];
  } finally {
    await site.close();
    receiver.close().closeAllConnections();
  }
}

async function measure(site: LoneSite, database: Database): Promise<Row> {
  const { moves } = await todaysBoard(site);
  const members: Headers[] = [];
  while (members.length < MEMBERS) members.push(await site.signIn());

  const cpuBefore = await site.api.metric(CPU_SECONDS);
  const crowd = new Visitor(site.api.url, '127.0.0.1');
  const probes: Promise<Answer>[] = [];
  const probing = setInterval(() => probes.push(crowd.send({ path: '/health/ready' })), PROBE_INTERVAL);
  const visits = await Promise.all(
    members.map((headers, index) => sleep(index * ARRIVAL_INTERVAL).then(() => visit(crowd, headers, moves))),
  ).finally(() => clearInterval(probing));
  const unready = (await Promise.all(probes)).filter(({ outcome }) => !isSuccess(outcome)).length;
  await crowd.leave();
  const cpuEach = (1000 * ((await site.api.metric(CPU_SECONDS)) - cpuBefore)) / MEMBERS;

  const served = visits.map((answers) => answers.filter(({ outcome }) => isSuccess(outcome)));
  const finished = served.filter(({ length }) => length === 4).length;
  const won = served.filter(({ length }) => length >= 3).length;
  const { rowCount: ranked } = await site.sql.query('SELECT FROM games WHERE ranked');
  const unserved = visits.flat().filter(({ outcome }) => !isSuccess(outcome));
  const refusals = unserved.filter(({ text }) => text.includes('too busy') && text.includes('retryAfter'));
  const failures = unserved.length - refusals.length;
  const slowestRefusal = Math.max(0, ...refusals.map(({ milliseconds }) => milliseconds));
  const p99 = percentile(
    served.flat().map(({ milliseconds }) => milliseconds),
    0.99,
  );

  const isSound = failures + unready === 0 && ranked === won && slowestRefusal <= SLOWEST_REFUSAL;
  return {
    measure: `${MEMBERS} members in ${(MEMBERS * ARRIVAL_INTERVAL) / 1000} s win the daily, with a webhook (${database})`,
    figures: [
      `p99 ${p99.toFixed(0)} ms`,
      `${cpuEach.toFixed(1)} ms of the server's CPU a member`,
      `${won} wins answered and ${ranked} ranked`,
      `slowest refusal ${slowestRefusal.toFixed(0)} ms`,
      `${unready} of ${probes.length} readiness probes failed`,
    ].join('; '),
    result: `${finished} finished, ${refusals.length} refused, ${failures} failed`,
    target: database === 'Postgres' ? 'all finish; ready' : 'none fails; refusals within 3 s; ready',
    isMet: isSound && (database === 'embedded' || finished === MEMBERS),
  };
}

/** Reads the daily, starts it, wins it and reads the leaderboard. A member who is refused leaves. */
async function visit(crowd: Visitor, headers: Headers, moves: object[]): Promise<Answer[]> {
  const steps: ((previous: string) => Call)[] = [
    () => ({ path: DAILY }),
    () => ({ method: 'POST', path: `${DAILY}/games` }),
    (game) => ({ method: 'POST', path: `/v1/games/${JSON.parse(game).id}/moves/batch`, body: { moves } }),
    () => ({ path: `${DAILY}/leaderboard` }),
  ];
  const answers: Answer[] = [];
  for (const step of steps) {
    const answer = await crowd.send({ ...step(answers.at(-1)?.text ?? ''), headers });
    answers.push(answer);
    if (!isSuccess(answer.outcome)) break;
  }
  return answers;
}
