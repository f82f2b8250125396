import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { LIMITS } from '../../../src/platform/limits.js';
import { restMove, SHUTTLE } from '../measure.js';
import { type GreedyCase, times } from './greed.js';
import { HARD_DEALS, HARD_VARIANT } from './solver-cases.js';
import type { Seat, Visitor } from './visitor.js';

const WAIT_SECONDS = 5;

const MILLION_DEALS = `
  INSERT INTO deals (id, variant, number, state, "analysisStatus", verdict, difficulty)
  SELECT 'deal_' || md5(n::text), 'fastness', n, '{}', 'done',
    CASE WHEN n % 5 < 2 THEN 'unwinnable' ELSE 'winnable' END,
    CASE WHEN n % 5 >= 2 THEN (ARRAY['easy', 'medium', 'hard'])[n % 5 - 1] END
  FROM generate_series(1, 1000000) n`;

const aliases = (field: (index: number) => string): string =>
  times(LIMITS.graphql.aliases, (index) => `a${index}: ${field(index)}`).join(' ');

export const GRAPHQL_CASES: Record<string, GreedyCase> = {
  'last-moves': {
    title: '`lastMoves` of five restarted 10,000-move games, aliased 50 times or just under the limit',
    async prepare(greedy) {
      const headers = await greedy.guest();
      const seats: Seat[] = [];
      while (seats.length < 5) seats.push(await restartedLongGame(greedy, await greedy.game(headers)));
      const field = 'lastMoves { card from to count automatic }';
      const queries = [
        `{ games { nodes { ${aliases(() => field)} } } }`,
        `{ ${seats
          .slice(1)
          .map(({ id }, index) => `a${index}: game(id: "${id}") { ${field} }`)
          .join(' ')} }`,
      ];
      return { parallel: 40, act: (round) => greedy.graphql(queries[round % 2], headers) };
    },
  },

  repeats: {
    title: 'One field repeated 1,240 or 4,900 times, in a new document each time',
    async prepare(greedy) {
      const bodies = ['site{id} '.repeat(1240), `site{${'id '.repeat(4900)}}`];
      return { parallel: 4, act: (round) => greedy.graphql(`query Q${round} { ${bodies[round % 2]} }`) };
    },
  },

  counts: {
    title: '`totalCount` aliased 50 times, with a million deals stored',
    fill: (sql) => sql.query(MILLION_DEALS).then(() => sql.query('VACUUM ANALYZE deals')),
    async prepare(greedy) {
      const count = (filter: string): string => `deals(first: 0, filter: { ${filter} }) { totalCount }`;
      const acts = [
        () => greedy.graphql(`{ deals(first: 0) { ${aliases(() => 'totalCount')} } }`),
        () =>
          greedy.graphql(
            `{ ${times(25, (index) => `a${index}: ${count(`numberFrom: ${index + 1}`)}`).join(' ')} }`,
          ),
        () => greedy.send({ path: '/v1/deals?verdict=unwinnable&difficulty=hard' }),
      ];
      return { parallel: 4, act: (round) => acts[round % acts.length]() };
    },
  },

  sockets: {
    title: '40 sockets with 100 subscriptions each, to the games of ten guests who keep moving',
    async prepare(greedy) {
      const seats: Seat[] = [];
      while (seats.length < 10) seats.push(await greedy.game(await greedy.guest()));
      await Promise.all(times(40, (index) => openSocket(greedy, seats[index % seats.length])));
      return { act: (round) => greedy.send(restMove(seats[round % seats.length])) };
    },
  },

  waits: {
    title: `\`requestHint(wait: ${WAIT_SECONDS})\` aliased twice`,
    async prepare(greedy) {
      const headers = await greedy.guest();
      const seats = await Promise.all(
        HARD_DEALS.slice(0, 2).map((number) => greedy.game(headers, HARD_VARIANT, number)),
      );
      const hints = seats.map(
        ({ id }, index) => `a${index}: requestHint(gameId: "${id}", wait: ${WAIT_SECONDS}) { status }`,
      );
      let longest = 0;
      return {
        async act() {
          const { milliseconds } = await greedy.graphql(`mutation { ${hints.join(' ')} }`, headers);
          longest = Math.max(longest, milliseconds / 1000);
        },
        verdict: async () => ({
          note: `held for ${longest.toFixed(1)} s`,
          isMet: longest > 0 && longest < 1.5 * WAIT_SECONDS,
        }),
      };
    },
  },
};

async function restartedLongGame(greedy: Visitor, seat: Seat): Promise<Seat> {
  const moves = times(1000, () => SHUTTLE);
  for (let batch = 0; batch < 10; batch++)
    await greedy.post(`/v1/games/${seat.id}/moves/batch`, seat.headers, { moves });
  await greedy.post(`/v1/games/${seat.id}/restart`, seat.headers);
  return seat;
}

/** Resolves once each subscription has had its first value, or its refusal. The socket ends with the server. */
function openSocket(greedy: Visitor, { id, headers }: Seat): Promise<unknown> {
  const client = createClient({
    url: `${greedy.url.replace('http', 'ws')}/graphql`,
    connectionParams: headers,
    retryAttempts: 0,
    webSocketImpl: class extends WebSocket {
      constructor(url: string, protocol: string) {
        super(url, protocol, { localAddress: greedy.localAddress });
      }
    },
  });
  const query = `subscription { gameUpdated(id: "${id}") { version board { columns } legalMoves { card to } } }`;
  const subscribe = (): Promise<void> =>
    new Promise((answered) => {
      const count = (outcome: string): void => answered(greedy.count(outcome));
      const error = (reason: unknown): void =>
        Array.isArray(reason) ? count(reason[0].extensions.code) : answered();
      client.subscribe({ query }, { next: () => count('event'), error, complete: answered });
    });
  return Promise.all(times(100, subscribe));
}
