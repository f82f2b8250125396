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
const WARM_UP_SECONDS = 10;
const ROUNDS = 7;
const TURN_SECONDS = 3;

type Workload = (seconds: number) => Promise<{ perSecond: number }>;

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
  const [bare, api] = [await rig.bare(), await rig.castellan(['serve'], { WEBHOOK_ALLOW_PRIVATE: 'true' })];
  const guarded = await rig.castellan(['serve', '--no-worker'], { RATE_LIMITS: 'on' });
  await rig.waitForDailies(api);

  const rest: Workload = async (seconds) =>
    load(api, (await openTables(rig, api)).map(restMove), { seconds });
  const workloads: Record<string, Workload> = {
    bare: async (seconds) => load(bare, await bareMoves(bare), { seconds }),
    guarded: async (seconds) =>
      load(guarded, (await openTables(rig, guarded)).map(restMove), { seconds, idempotencyKeys: true }),
    graphql: async (seconds) => load(api, (await openTables(rig, api)).map(graphqlMove), { seconds }),
    rest,
    webhook: (seconds) => withWebhook(rig, api, () => rest(seconds)),
    daily: (seconds) => load(api, dailyReads(), { seconds }),
  };
  for (const run of Object.values(workloads)) await run(WARM_UP_SECONDS);
  // Short turns, in an order that reverses, so that neither a slow spell nor growing tables favour any of them.
  const names = Object.keys(workloads);
  const rates = Object.fromEntries(names.map((name): [string, number[]] => [name, []]));
  for (let round = 0; round < ROUNDS; round++, names.reverse()) {
    for (const name of names) rates[name].push((await workloads[name](TURN_SECONDS)).perSecond);
  }

  const row = (measure: string, name: string, target?: string): Row =>
    ratioRow(measure, median(rates[name]), median(rates.bare), 'a second', target);
  return [
    row(
      'Moves over REST, with rate limits and idempotency keys, against the bare handler',
      'guarded',
      '≥0.55',
    ),
    row('Moves over REST, with neither', 'rest', '≥0.55'),
    row('The same, with a webhook subscribed', 'webhook', '≥0.55'),
    row('Moves over GraphQL, with neither', 'graphql', '≥0.55'),
    row('Daily board reads', 'daily', '≥2'),
  ];
}

/** No game is won, so nothing is sent: this is what a subscription costs all the other moves. */
async function withWebhook<Result>(rig: Rig, api: Service, run: () => Promise<Result>): Promise<Result> {
  await api.call({ method: 'POST', path: '/v1/webhooks', headers: rig.siteKey, body: { url: api.url } });
  return run().finally(() => rig.sql.query('DELETE FROM webhooks'));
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
