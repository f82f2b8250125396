// What one caller can make the server do through GraphQL. How much it delays others is measured by bench:api.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { getIntrospectionQuery } from 'graphql';
import { DataSource } from 'typeorm';
import WebSocket from 'ws';
import { LIMITS } from '../../src/platform/limits.js';
import { Lane } from '../../src/server/lane.js';
import { playAnyMove } from '../support/deployment.js';
import { graphqlOutcome, overSocket, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { useServer } from '../support/server.js';

const SOCKETS_PER_ADDRESS = 120;
// With no worker, a hint stays queued.
const server = useServer({
  env: { RATE_LIMITS: 'on', TRUST_PROXY: 'true', SOCKETS_PER_ADDRESS: String(SOCKETS_PER_ADDRESS) },
  worker: false,
});

let addresses = 0;
const newAddress = () => ({ 'x-forwarded-for': `192.0.2.${++addresses}` });
const guestAt = async (address = newAddress()) => (await server.nobody.with(address).guest()).with(address);
const newGame = (player, number = 4) => player.post('/v1/games', { variant: 'streets-and-alleys', number });
const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field(index)}`).join(' ');

/** The connections that `act` takes from the pool: how many in all, and how many at a time. */
async function connectionsUsed(act) {
  const pool = (server.app.get(DataSource).driver as any).master;
  const used = { total: 0, atOnce: 0 };
  const count = () => {
    used.total++;
    used.atOnce = Math.max(used.atOnce, pool.totalCount - pool.idleCount + pool.waitingCount);
  };
  pool.on('acquire', count);
  await act().finally(() => pool.off('acquire', count));
  return used;
}

describe.each([
  ['HTTP', (client, query) => client.sendGraphql(query)],
  ['a socket', overSocket],
])('over %s', (_, send) => {
  test('a plain list counts by its real length', async () => {
    const player = await guestAt();
    const { id } = await newGame(player);
    const moves = Array.from({ length: 1000 }, () => ({ card: '8S' }));
    await player.post(`/v1/games/${id}/moves/batch`, { moves });
    const lists = (count) =>
      `{ games { nodes { ${aliases(count, () => 'lastMoves { card from to count automatic }')} } } }`;

    expect((await send(player, lists(2))).data.games.nodes[0].a1).toHaveLength(1000);
    expect((await send(player, lists(50))).errors).toMatchObject([
      {
        message: expect.stringContaining(`${LIMITS.graphql.values} values`),
        extensions: { code: 'INVALID_REQUEST' },
      },
    ]);
  });

  test('several waits end together', async () => {
    const player = await guestAt();
    const { id } = await newGame(player, 83);
    // One after another, these would outlast the test's time limit.
    const hints = aliases(50, () => `requestHint(gameId: "${id}", wait: 3) { status }`);
    const { data, errors } = await send(player, `mutation { ${hints} }`);
    expect([errors, data.a49]).toEqual([undefined, { status: 'QUEUED' }]);
  });
});

test("introspection's lists count too", async () => {
  const fields = 'name description isDeprecated deprecationReason __typename type { name kind description }';
  const query = `{ __schema { ${aliases(50, () => 'types { ...F }')} } } fragment F on __Type { fields { ${fields} type { ofType { fields { ${fields} } } } args { name type { name } } } }`;
  const visitor = server.nobody.with(newAddress());
  expect(graphqlOutcome(await visitor.sendGraphql(getIntrospectionQuery()))).toBe('ok');
  expect((await visitor.sendGraphql(query)).errors[0].message).toContain(`${LIMITS.graphql.values} values`);
});

test('plain fields take no turn, and resolvers past the first few do', async () => {
  const player = await server.nobody.guest();
  const { id } = await player.post('/v1/games', { variant: 'citadel', number: 1 });
  const turns = jest.spyOn(Lane.prototype, 'takeTurn');
  await player.graphql(
    `{ game(id: "${id}") { id version status board { columns } legalMoves { card to click } } }`,
  );
  expect(turns).not.toHaveBeenCalled();
  const pages = [1, 2, 3, 4].map((first) => `page${first}: moves(first: ${first}) { nodes { card } }`);
  await player.graphql(`{ game(id: "${id}") { ${pages.join(' ')} } }`);
  expect(turns).toHaveBeenCalled();
  turns.mockRestore();
});

test('pages count by the size that a variable asks for, before they are read', async () => {
  const player = await guestAt();
  for (let games = 0; games < 6; games++) await newGame(player);
  const pages = aliases(50, () => 'moves(first: $first) { pageInfo { hasNextPage } }');
  const ask = (first) =>
    player.sendGraphql(`query ($first: Int) { games { nodes { ${pages} } } }`, { first });
  expect([graphqlOutcome(await ask(10)), graphqlOutcome(await ask(1000))]).toEqual(['ok', 'INVALID_REQUEST']);
});

test('aliases of different questions take turns, and each gets its own answer', async () => {
  const player = await guestAt();
  for (const number of [9001, 9002]) await newGame(player, number);
  const counts = aliases(
    25,
    (index) => `deals(filter: { numberFrom: ${9001 + index}, numberTo: 9100 }) { totalCount }`,
  );
  let data;
  const used = await connectionsUsed(async () => (data = await player.graphql(`{ ${counts} }`)));
  expect([data.a0, data.a1, data.a24]).toEqual([{ totalCount: 2 }, { totalCount: 1 }, { totalCount: 0 }]);
  expect(used.total).toBeGreaterThanOrEqual(25);
  expect(used.atOnce).toBeLessThan(7);
});

test('an address with too many large operations waiting is refused more, and others are not', async () => {
  const player = await guestAt();
  const hint = await player.post(`/v1/games/${(await newGame(player, 83)).id}/hints`);
  // Each holds its address's lane for a while, with its fourth field.
  const large = `{ site { id } me { id } variants { nodes { id } } hint(id: "${hint.id}", wait: 5) { status } }`;
  const sent = Array.from({ length: LIMITS.largeRequests + 20 }, async () =>
    graphqlOutcome(await player.sendGraphql(large)),
  );
  expect(await Promise.race(sent)).toBe('RATE_LIMITED');
  expect(graphqlOutcome(await player.sendGraphql('{ site { id } }'))).toBe('ok');
  expect(
    graphqlOutcome(await player.with(newAddress()).sendGraphql(large.replace('wait: 5', 'wait: 0'))),
  ).toBe('ok');
  expect(Object.keys(tally(await Promise.all(sent))).sort()).toEqual(['RATE_LIMITED', 'ok']);
});

test("an address's large bodies take turns, and past the limit are refused, over REST too", async () => {
  const player = await guestAt();
  const hint = await player.post(`/v1/games/${(await newGame(player, 83)).id}/hints`);
  const padding = ' '.repeat(LIMITS.largeBodyBytes);
  const sent = Array.from({ length: LIMITS.largeRequests + 20 }, async () => {
    const body = `{${padding}}`;
    return player
      .with({ 'content-type': 'application/json' })
      .send('POST', `/v1/games/${hint.gameId}/hints?wait=0.05`, body);
  });
  const responses = await Promise.all(sent);
  expect(Object.keys(tally(responses.map(({ status }) => status)))).toEqual(['202', '429']);
  expect(responses.find(({ status }) => status === 429).body.detail).toContain('large requests');
});

test('first: 0 gives an empty page that says whether there is more', async () => {
  const player = await guestAt();
  await playAnyMove(player, await newGame(player));
  const page = '(first: 0) { nodes { __typename } pageInfo { hasNextPage endCursor } }';
  const empty = { nodes: [], pageInfo: { hasNextPage: true, endCursor: null } };
  expect(
    await player.graphql(
      `{ variants${page} deals${page} games${page} all: games { nodes { moves${page} } } }`,
    ),
  ).toEqual({
    variants: empty,
    deals: empty,
    games: empty,
    all: { nodes: [{ moves: empty }] },
  });
});

test('?lang= reaches resolvers, over HTTP and over a socket', async () => {
  const player = await guestAt();
  const { id } = await newGame(player);
  const refuse = (search) =>
    player.refusal('POST', `/v1/games/${id}/moves${search}`, { card: 'KS', to: 'foundation' });
  const { detail } = await refuse('?lang=fr');
  expect(detail).not.toBe((await refuse('')).detail);

  const query = `mutation { playMove(gameId: "${id}", input: { card: "KS", to: "foundation" }) { id } }`;
  const expected = { errors: [{ message: detail }] };
  expect(await player.post('/graphql?lang=fr', { query })).toMatchObject(expected);
  const socket = await openSocket(player, '?lang=fr');
  socket.send({ type: 'subscribe', id: '1', payload: { query } });
  expect((await eventually(() => socket.received[0])).payload).toMatchObject(expected);
});

const sockets = [];
afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));

async function openSocket({ headers }, search = '') {
  const socket = new WebSocket(
    `${server.url.replace('http', 'ws')}/graphql${search}`,
    'graphql-transport-ws',
    { headers },
  );
  const received = [];
  const send = (message) => socket.send(JSON.stringify(message));
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    if (message.type !== 'complete') received.push(message);
  });
  await once(socket, 'open');
  sockets.push(socket);
  send({ type: 'connection_init' });
  await once(socket, 'message');
  received.length = 0;

  /** Resolves to the tally of the next `count` messages. */
  const next = async (count) => {
    await eventually(() => received.length >= count);
    const results = received
      .splice(0)
      .map(({ type, payload }) => (type === 'error' ? { errors: payload } : payload));
    return tally(results.map(graphqlOutcome));
  };
  let ids = 0;
  const subscribe = (game, count) => {
    const payload = { query: `subscription { gameUpdated(id: "${game.id}") { version } }` };
    for (let sent = 0; sent < count; sent++) send({ type: 'subscribe', id: String(++ids), payload });
    return next(count);
  };
  return { socket, received, send, next, subscribe };
}

describe('subscriptions', () => {
  const { subscriptionsPerPlayer } = LIMITS.graphql;

  test('are limited for a player across sockets, and one that ends makes room', async () => {
    const player = await guestAt();
    const game = await newGame(player);
    const [first, second] = [await openSocket(player), await openSocket(player.with(newAddress()))];
    expect(await first.subscribe(game, subscriptionsPerPlayer - 1)).toEqual({
      ok: subscriptionsPerPlayer - 1,
    });
    expect(await second.subscribe({ id: randomUUID() }, 1)).toEqual({ NOT_FOUND: 1 });
    expect(await second.subscribe(game, 2)).toEqual({ ok: 1, LIMIT_REACHED: 1 });

    first.send({ type: 'complete', id: '1' });
    await eventually(async () => (await second.subscribe(game, 1)).ok);
    first.socket.terminate();
    await eventually(async () => (await second.subscribe(game, 1)).ok);
  });

  test('are limited for an address across players', async () => {
    const address = newAddress();
    const outcomes = [];
    for (const player of [await guestAt(address), await guestAt(address)]) {
      outcomes.push(await (await openSocket(player)).subscribe(await newGame(player), 70));
    }
    expect(outcomes).toEqual([
      { ok: 70 },
      { ok: SOCKETS_PER_ADDRESS - 70, LIMIT_REACHED: 140 - SOCKETS_PER_ADDRESS },
    ]);
  });

  test('share one read of a change', async () => {
    const player = await guestAt();
    const game = await newGame(player);
    const socket = await openSocket(player);
    await socket.subscribe(game, 50);
    const { total } = await connectionsUsed(async () => {
      await playAnyMove(player, game);
      expect(await socket.next(50)).toEqual({ ok: 50 });
    });
    expect(total).toBeLessThan(10);
  });

  test("share no read between tokens, so a logged-out one's ends alone", async () => {
    const username = 'two-tabs';
    const leaving = await server.nobody.member(username);
    const staying = leaving.as(
      await server.nobody.post('/v1/auth/login', { username, password: 'correct horse' }),
    );
    const game = await newGame(staying);
    const [kept, ended] = [await openSocket(staying), await openSocket(leaving)];
    await kept.subscribe(game, 1);
    await ended.subscribe(game, 1);
    await leaving.post('/v1/auth/logout');
    await playAnyMove(staying, game);
    expect([await kept.next(1), await ended.next(1)]).toEqual([{ ok: 1 }, { UNAUTHENTICATED: 1 }]);
  });
});

test('an address has only so many sockets, and one that closes makes room', async () => {
  const visitor = server.nobody.with(newAddress());
  const open = await Promise.all(Array.from({ length: SOCKETS_PER_ADDRESS }, () => openSocket(visitor)));
  await expect(openSocket(visitor)).rejects.toThrow('429');
  await openSocket(server.nobody.with(newAddress()));
  open[0].socket.close();
  await eventually(() => openSocket(visitor).catch(() => null));
});
