import { numberedDeal } from '../../src/core/families/play.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import {
  CONNECTIONS,
  load,
  median,
  openTables,
  ratioRow,
  restMove,
  type Row,
  RUNS,
  SHUTTLE,
  type Table,
} from './measure.js';
import type { Call, Rig, Service } from './rig.js';

/** What a client needs to draw the game and offer the next move. */
const PLAY_MOVE = `mutation ($id: ID!, $move: MoveInput!) {
  playMove(gameId: $id, input: $move) {
    version status moveCount canUndo canRedo
    board { columns cells foundations { clubs diamonds hearts spades } }
    legalMoves { card to click }
    lastMoves { card from to count automatic }
  }
}`;

/** V8 is still optimising the server for most of this time. */
const WARM_UP_SECONDS = 12;

export function graphqlMove({ id, headers }: Table): Call {
  return {
    method: 'POST',
    path: '/graphql',
    headers,
    body: { query: PLAY_MOVE, variables: { id, move: SHUTTLE } },
  };
}

export function dailyReads(): Call[] {
  return Array.from({ length: CONNECTIONS }, () => ({ path: '/v1/daily/streets-and-alleys' }));
}

export async function throughput(rig: Rig): Promise<Row[]> {
  const [bare, api] = [await rig.bare(), await rig.castellan(['serve'])];
  const guarded = await rig.castellan(['serve', '--no-worker'], { RATE_LIMITS: 'on' });
  await rig.waitForDailies(api);

  const workloads: Record<string, (seconds?: number) => Promise<{ perSecond: number }>> = {
    bare: async (seconds) => load(bare, await bareMoves(bare), { seconds }),
    rest: async (seconds) => load(api, (await openTables(rig, api)).map(restMove), { seconds }),
    graphql: async (seconds) => load(api, (await openTables(rig, api)).map(graphqlMove), { seconds }),
    daily: (seconds) => load(api, dailyReads(), { seconds }),
    guarded: async (seconds) =>
      load(guarded, (await openTables(rig, guarded)).map(restMove), { seconds, idempotencyKeys: true }),
  };
  for (const run of Object.values(workloads)) await run(WARM_UP_SECONDS);
  // In turns, so that a slow spell of the machine falls on all of them.
  const rates = Object.fromEntries(Object.keys(workloads).map((name): [string, number[]] => [name, []]));
  for (let round = 0; round < RUNS; round++) {
    for (const [name, run] of Object.entries(workloads)) rates[name].push((await run()).perSecond);
  }

  const row = (measure: string, name: string, target?: string): Row =>
    ratioRow(measure, median(rates[name]), median(rates.bare), 'a second', target);
  return [
    row('Moves over REST, against the bare handler', 'rest', '≥0.4'),
    row('Moves over GraphQL', 'graphql', '≥0.55'),
    row('Moves over REST, with rate limits and idempotency keys', 'guarded', '≥0.55'),
    row('Daily board reads', 'daily', '≥2'),
  ];
}

/** No game is won, so nothing is sent: this is what a subscription costs all the other moves. */
export async function movesWithWebhook(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve', '--no-worker'], { WEBHOOK_ALLOW_PRIVATE: 'true' });
  const run = async (seconds?: number): Promise<number> =>
    (await load(api, (await openTables(rig, api)).map(restMove), { seconds })).perSecond;
  await run(WARM_UP_SECONDS);
  const [without, subscribed]: number[][] = [[], []];
  for (let round = 0; round < RUNS; round++) {
    without.push(await run());
    await api.call({ method: 'POST', path: '/v1/webhooks', headers: rig.siteKey, body: { url: api.url } });
    subscribed.push(await run());
    await rig.sql.query('DELETE FROM webhooks');
  }
  return [
    ratioRow(
      'Moves with a webhook subscribed, against none',
      median(subscribed),
      median(without),
      'a second',
    ),
  ];
}

async function bareMoves(bare: Service): Promise<Call[]> {
  const create: Call = {
    method: 'POST',
    path: '/games',
    body: numberedDeal(VARIANTS['streets-and-alleys'], 4),
  };
  const games = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => bare.call<{ id: string }>(create)),
  );
  return games.map(({ id }) => ({ method: 'POST', path: `/games/${id}/moves`, body: SHUTTLE }));
}
