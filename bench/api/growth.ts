// Whether costs stay level as a game gets longer, the database fills and a process keeps running.
import {
  CONNECTIONS,
  load,
  median,
  openTables,
  ratioRow,
  restMove,
  type Row,
  SHUTTLE,
  signIn,
  time,
} from './measure.js';
import { type Call, Rig, type Service } from './rig.js';
import { DEAL_CALLS, DEAL_OF_GAME, storeDeals } from './stored-deals.js';
import { settle, storeGames } from './stored-games.js';
import { dailyReads, graphqlMove } from './throughput.js';

const DAILY = '/v1/daily/streets-and-alleys';
const SAMPLES = 300;
/** Set it lower for a quick try of `full-database` or `desk`. */
export const STORED_GAMES = Number(process.env.STORED_GAMES ?? 500_000);
const TIMED_QUERIES = 200;
const MEGABYTE = 2 ** 20;

export type Calls = Record<string, (sample: number) => Call>;

export async function longGame(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve', '--no-worker']);
  await load(api, (await openTables(rig, api)).map(restMove));
  const [fresh, long] = [await openTables(rig, api, SAMPLES), await openTables(rig, api, SAMPLES)];
  for (const table of long) {
    const body = { moves: Array.from({ length: 998 }, () => SHUTTLE) };
    await api.call({ ...restMove(table), path: `/v1/games/${table.id}/moves/batch`, body });
    await api.call(restMove(table));
  }
  // A game's first move also adds to its site's statistics, so it would make too easy a baseline.
  for (const table of fresh) await api.call(restMove(table));
  const [second, thousandth]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    second.push(await time(api, restMove(fresh[sample])));
    thousandth.push(await time(api, restMove(long[sample])));
  }
  return [ratioRow('Move 1,000 of a game, against move 2', median(thousandth), median(second), 'ms', '≤1.5')];
}

export async function fullDatabase(rig: Rig): Promise<Row[]> {
  const smallRig = await Rig.start();
  try {
    const sides = await Promise.all([filled(rig, STORED_GAMES), filled(smallRig, STORED_GAMES / 10)]);
    return await compareSizes(sides, TIMED_QUERIES);
  } finally {
    await smallRig.stop();
  }
}

/**
 * Asks the server of a large database and that of a small one in turn, so that both are as warm and meet the same
 * machine. Each call is timed `samples` times, after as many again to warm up.
 */
export async function compareSizes(sides: { api: Service; calls: Calls }[], samples: number): Promise<Row[]> {
  const [many, few] = [STORED_GAMES, STORED_GAMES / 10].map((games) => games.toLocaleString('en'));
  const rows: Row[] = [];
  for (const name of Object.keys(sides[0].calls)) {
    const times: number[][] = [[], []];
    for (let sample = 0; sample < 2 * samples; sample++) {
      for (const [side, { api, calls }] of sides.entries())
        times[side].push(await time(api, calls[name](sample)));
    }
    const [large, small] = times.map((all) => median(all.slice(samples)));
    rows.push(ratioRow(`${name} with ${many} games stored, against ${few}`, large, small, 'ms', '≤1.5'));
  }
  return rows;
}

/** Deals the site's daily board and a challenge on a server of their own, and gives the challenge's id. */
export async function openCup(rig: Rig): Promise<string> {
  const api = await rig.castellan(['serve']);
  await rig.waitForDailies(api);
  const body = { name: 'Cup', endsAt: '2099-01-01T00:00:00Z', rounds: [{ variant: 'streets-and-alleys' }] };
  const { id } = await api.call<{ id: string }>({
    method: 'POST',
    path: '/v1/challenges',
    headers: rig.siteKey,
    body,
  });
  await api.stop();
  return id;
}

async function filled(rig: Rig, games: number): Promise<{ api: Service; calls: Calls }> {
  const challengeId = await openCup(rig);
  await storeDeals(rig, games);
  await storeGames(rig, games, challengeId, DEAL_OF_GAME);
  await settle(rig);
  const api = await rig.castellan(['serve', '--no-worker']);
  return { api, calls: await callsOn(rig, api, challengeId) };
}

async function callsOn(rig: Rig, api: Service, challengeId: string): Promise<Calls> {
  const tables = await openTables(rig, api);
  const headers = await signIn(rig, api, 'stored-100');
  const asPlayer = (path: string) => (): Call => ({ path, headers });
  return {
    'A move': (sample) => restMove(tables[sample % CONNECTIONS]),
    'The deal list': () => ({
      path: '/v1/deals?variant=streets-and-alleys&verdict=winnable&numberFrom=2020000',
    }),
    ...DEAL_CALLS,
    "A site's statistics": () => ({ path: '/v1/site/stats', headers: rig.siteKey }),
    'The wins with any signal': () => ({ path: '/v1/games?signal=any', headers: rig.siteKey }),
    'The wins with a signal that none has': () => ({
      path: '/v1/games?signal=even_pace',
      headers: rig.siteKey,
    }),
    "A daily's summary": asPlayer(`${DAILY}/summary`),
    "A player's days won": asPlayer(`${DAILY}/results`),
    "A player's record": asPlayer('/v1/players/me/stats'),
    "The leaderboard, with the caller's rank,": asPlayer(`${DAILY}/leaderboard`),
    "A week's standings, likewise,": asPlayer(`${DAILY}/standings?period=week`),
    "A month's standings, likewise,": asPlayer(`${DAILY}/standings?period=month`),
    'All-time standings, likewise,': asPlayer(`${DAILY}/standings?period=all`),
    'All-time standings around the caller': asPlayer(`${DAILY}/standings?period=all&around=me`),
    "A challenge's standings, with the caller's rank,": asPlayer(`/v1/challenges/${challengeId}/leaderboard`),
  };
}

/** Five minutes of REST moves, GraphQL moves and daily reads in turn. */
export async function memory(rig: Rig): Promise<Row[]> {
  const worker = await rig.castellan(['serve']);
  await rig.waitForDailies(worker);
  await worker.stop();
  const api = await rig.castellan(['serve', '--no-worker']);

  const megabytes: number[] = [];
  while (megabytes.length < 5) {
    await load(api, dailyReads(), { seconds: 10 });
    await load(api, (await openTables(rig, api)).map(graphqlMove), { seconds: 25 });
    await load(api, (await openTables(rig, api)).map(restMove), { seconds: 25 });
    megabytes.push(Math.round((await api.metric('process_resident_memory_bytes')) / MEGABYTE));
  }
  const last = megabytes.at(-1)!;
  return [
    {
      measure: "The API's resident memory after 5 minutes of load",
      figures: `${megabytes.join(', ')} MB at each minute`,
      result: `${last} MB`,
      target: '≤300 MB, and within 10% of minute 2',
      isMet: last <= 300 && last <= 1.1 * megabytes[1],
    },
  ];
}
