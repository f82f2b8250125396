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
import type { Call, Rig, Service } from './rig.js';
import { storeGames } from './stored-games.js';
import { dailyReads, graphqlMove } from './throughput.js';

const SAMPLES = 300;
const MEGABYTE = 2 ** 20;

export async function longGame(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve', '--no-worker']);
  await load(api, (await openTables(rig, api)).map(restMove));
  const [fresh, long] = [await openTables(rig, api, SAMPLES), await openTables(rig, api, SAMPLES)];
  for (const table of long) {
    const body = { moves: Array.from({ length: 998 }, () => SHUTTLE) };
    await api.call({ ...restMove(table), path: `/v1/games/${table.id}/moves/batch`, body });
    await api.call(restMove(table));
  }
  const [first, thousandth]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    first.push(await time(api, restMove(fresh[sample])));
    thousandth.push(await time(api, restMove(long[sample])));
  }
  return [ratioRow('Move 1,000 of a game, against move 1', median(thousandth), median(first), 'ms', '≤1.5')];
}

export async function fullDatabase(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve']);
  await rig.waitForDailies();
  await storeGames(rig, 0, 50_000);
  const small = await timeQueries(rig, api);
  await storeGames(rig, 50_000, 500_000);
  const large = await timeQueries(rig, api);
  return Object.keys(small).map((name) =>
    ratioRow(`${name} with 500,000 games stored, against 50,000`, large[name], small[name], 'ms', '≤1.5'),
  );
}

async function timeQueries(rig: Rig, api: Service): Promise<Record<string, number>> {
  const tables = await openTables(rig, api);
  const headers = await signIn(rig, api, 'stored-100');
  const calls: Record<string, (sample: number) => Call> = {
    'A move': (sample) => restMove(tables[sample % CONNECTIONS]),
    'The deal list': () => ({
      path: '/v1/deals?variant=streets-and-alleys&verdict=winnable&numberFrom=2020000',
    }),
    "The leaderboard, with the caller's rank,": () => ({
      path: '/v1/daily/streets-and-alleys/leaderboard',
      headers,
    }),
  };
  const medians: Record<string, number> = {};
  for (const [name, call] of Object.entries(calls)) {
    const times: number[] = [];
    for (let sample = 0; sample < 6 * SAMPLES; sample++) times.push(await time(api, call(sample)));
    medians[name] = median(times.slice(3 * SAMPLES));
  }
  return medians;
}

/** Five minutes of REST moves, GraphQL moves and daily reads in turn. */
export async function memory(rig: Rig): Promise<Row[]> {
  const worker = await rig.castellan(['serve']);
  await rig.waitForDailies();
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
