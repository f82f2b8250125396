import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { getIntrospectionQuery, isIntrospectionType, isSpecifiedScalarType } from 'graphql';
import { DataSource } from 'typeorm';
import WebSocket from 'ws';
import { GAME_LIMITS } from '../../src/modules/games/limits.js';
import { MINUTE } from '../../src/platform/clock.js';
import { PENDING_JOB_LIMITS } from '../../src/modules/jobs/limits.js';
import { LIMITS } from '../../src/platform/limits.js';
import { readSettings } from '../../src/platform/settings.js';
import { SURVEY_LIMITS } from '../../src/modules/surveys/limits.js';
import { WEBHOOK_LIMITS } from '../../src/modules/webhooks/limits.js';
import { atOnce, graphqlOutcome, overSocket, restOutcome, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

const clock = new TestClock('2030-06-10T12:00:00Z');
const env = { RATE_LIMITS: 'on', ALLOW_KEYLESS: 'false', TRUST_PROXY: 'true' };
const [server, other] = useTwoServers({ clock, env });
const { RATE_SOLVER, RATE_LOGINS_PER_ACCOUNT } = readSettings({});
let site, player;
let dealt = 0;

beforeEach(async () => {
  clock.advance(MINUTE);
  site = await server.createSite({ registration: true });
  player = await site.server.user();
});

const onEither = (client, index) => client.at([server, other][index % 2].url);
const outcomeOf = async (client, method, path, body?) => restOutcome(await client.send(method, path, body));
const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field(index)}`).join(' ');
const newDeals = (count) =>
  atOnce(count, async () => (await site.server.get(`/v1/variants/citadel/deals/${++dealt}`)).id);
const pendingJobs = async () =>
  (await server.sql('SELECT id FROM jobs WHERE "siteId" = $1', [site.id])).length;

/** Stands in for thousands of requests: sets every running counter of a rate. */
const setCounters = (rate, count) =>
  server.sql('UPDATE rate_counters SET count = $2 WHERE key LIKE $1', [`${rate} %`, count]);

test('ALLOW_KEYLESS=false wants a key or a token on every transport, but not for health', async () => {
  expect(await outcomeOf(server.nobody, 'POST', '/v1/players')).toBe('UNAUTHENTICATED');
  expect(graphqlOutcome(await server.nobody.sendGraphql('{ site { id } }'))).toBe('UNAUTHENTICATED');
  expect(graphqlOutcome(await overSocket(server.nobody, '{ site { id } }'))).toBe('UNAUTHENTICATED');
  expect(await outcomeOf(server.nobody, 'GET', '/health/live')).toBe('ok');
  for (const client of [site.browser, player]) expect((await client.get('/v1/site')).id).toBe(site.id);
});

describe('pending solver jobs', () => {
  const { perCaller, perSite } = PENDING_JOB_LIMITS;

  test('a player has only so many, on however many servers', async () => {
    const deals = await newDeals(perCaller + 4);
    const replies = await atOnce(deals.length, (index) =>
      onEither(player, index).send('POST', `/v1/deals/${deals[index]}/analysis`),
    );
    expect(tally(replies.map(({ status }) => status))).toEqual({ 202: perCaller, 429: 4 });
    expect(await pendingJobs()).toBe(perCaller);

    const refused = replies.findIndex(({ status }) => status === 429);
    expect(replies[refused].headers['retry-after']).toBe('2');
    expect((await player.get(`/v1/deals/${deals[refused]}`)).analysis).toBeNull();
    const game = await player.post('/v1/games', { dealId: deals[refused] });
    expect(await outcomeOf(player, 'POST', `/v1/games/${game.id}/hints`)).toBe('RATE_LIMITED');
  });

  test('a full site is refused, and another site is not', async () => {
    await server.sql(
      `INSERT INTO jobs (name, "siteId", requester, payload)
       SELECT 'analysis', $1, n::text, '{}' FROM generate_series(2, $2) n`,
      [site.id, perSite],
    );
    const [first, second] = (await newDeals(2)).map((id) => `/v1/deals/${id}/analysis`);
    expect([await outcomeOf(player, 'POST', first), await outcomeOf(site.server, 'POST', second)]).toEqual([
      'ok',
      'RATE_LIMITED',
    ]);
    expect(await outcomeOf((await server.createSite()).server, 'POST', second)).toBe('ok');
  });
});

test('a body or a page past its limit is refused', async () => {
  const padded = (bytes) => '{}'.padEnd(bytes);
  const json = site.browser.with({ 'content-type': 'application/json' });
  expect(await outcomeOf(json, 'POST', '/v1/players', padded(LIMITS.bodyBytes))).toBe('ok');
  expect(await outcomeOf(json, 'POST', '/v1/players', padded(LIMITS.bodyBytes + 1))).toBe('TOO_LARGE');
  expect(graphqlOutcome((await json.send('POST', '/graphql', padded(LIMITS.bodyBytes + 1))).body)).toBe(
    'TOO_LARGE',
  );
  expect(await outcomeOf(player, 'GET', `/v1/games?limit=${LIMITS.pageSize.most + 1}`)).toBe(
    'INVALID_REQUEST',
  );
  expect(
    graphqlOutcome(
      await player.sendGraphql(`{ games(first: ${LIMITS.pageSize.most + 1}) { nodes { id } } }`),
    ),
  ).toBe('INVALID_REQUEST');
});

test('docs/limits.md states every limit', () => {
  const figures = (value) => (typeof value === 'number' ? [value] : Object.values(value).flatMap(figures));
  const rows = readFileSync('docs/limits.md', 'utf8').split(/\n(?=[-|\n])/);
  const limits = {
    ...LIMITS,
    ...PENDING_JOB_LIMITS,
    ...LIMITS.graphql,
    ...GAME_LIMITS,
    ...SURVEY_LIMITS,
    ...WEBHOOK_LIMITS,
  };
  for (const [name, value] of Object.entries(limits).filter(([name]) => !['graphql'].includes(name))) {
    const row = rows.find((each) => each.includes(`\`${name}\``)) ?? name;
    for (const figure of figures(value)) expect(row).toContain(` ${figure.toLocaleString('en')} `);
  }
});

describe.each([
  ['HTTP', (client, query, variables?) => client.sendGraphql(query, variables)],
  ['a socket', overSocket],
])('GraphQL over %s', (_, send) => {
  const doubling = Array.from(
    { length: 40 },
    (_, n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`,
  ).join(' ');

  test.each([
    ['depth', `{ ${'site { '.repeat(LIMITS.graphql.depth)} id ${'}'.repeat(LIMITS.graphql.depth)} }`],
    ['Aliases', `{ ${aliases(LIMITS.graphql.aliases + 1, () => '__typename')} }`],
    [
      'Aliases',
      `{ ...a ... { ...a } } fragment a on Query { ${aliases(LIMITS.graphql.aliases, () => '__typename')} }`,
    ],
    ['Cost', `{ games(first: 100) { nodes { moves(first: 1000) { nodes { card to } } } } }`],
    ['Cost', `{ ...f0 } ${doubling} fragment f40 on Query { site { id } }`],
    ['tokens', `{ ${'__typename '.repeat(LIMITS.graphql.tokens)} }`],
  ])('too much %s is refused (%#)', async (limit, query) => {
    const { data, errors } = await send(player, query);
    expect(data).toBeUndefined();
    expect(errors).toContainEqual(
      expect.objectContaining({
        message: expect.stringContaining(limit),
        extensions: expect.objectContaining({ code: 'INVALID_REQUEST' }),
      }),
    );
  });

  test('introspection and the most aliases allowed are served', async () => {
    for (const query of [
      getIntrospectionQuery(),
      `{ ${aliases(LIMITS.graphql.aliases, () => 'site { id }')} }`,
    ])
      expect(graphqlOutcome(await send(player, query))).toBe('ok');
  });

  test('a bad variable is INVALID_REQUEST', async () => {
    for (const query of [
      'query ($id: ID!) { game(id: $id) { id } }',
      'subscription ($id: ID!) { gameUpdated(id: $id) { id } }',
    ])
      expect(graphqlOutcome(await send(player, query, { id: {} }))).toBe('INVALID_REQUEST');
  });

  test('aliases get no more solver jobs than separate requests would', async () => {
    const deals = await newDeals(20);
    const analyseAll = () =>
      send(
        player,
        `mutation { ${aliases(20, (index) => `analyseDeal(dealId: "${deals[index]}") { status }`)} }`,
      );
    await player.post(`/v1/deals/${deals[0]}/analysis`);
    await setCounters('solver', RATE_SOLVER - 2);
    expect([graphqlOutcome(await analyseAll()), await pendingJobs()]).toEqual(['RATE_LIMITED', 3]);
    clock.advance(MINUTE);
    expect([graphqlOutcome(await analyseAll()), await pendingJobs()]).toEqual([
      'RATE_LIMITED',
      PENDING_JOB_LIMITS.perCaller,
    ]);
  });

  test('aliases get no more logins than separate requests would', async () => {
    await site.browser.member('ada');
    const logins = (password) =>
      `mutation { ${aliases(20, () => `login(input: { username: "ada", password: "${password}" }) { token }`)} }`;
    // The first wrong guess ends the operation.
    expect((await send(site.browser, logins('a guess'))).errors).toMatchObject([
      { path: ['a0'], extensions: { code: 'UNAUTHENTICATED' } },
    ]);
    expect(
      await server.sql(`SELECT count FROM rate_counters WHERE key LIKE 'logins %' AND "resetsAt" > $1`, [
        clock.now(),
      ]),
    ).toEqual([{ count: 2 }]);
    await setCounters('loginsPerAccount', RATE_LOGINS_PER_ACCOUNT - 1);
    expect((await send(site.browser, logins('correct horse'))).errors).toMatchObject([
      { path: ['a1'], extensions: { code: 'RATE_LIMITED', retryAfter: 60 } },
    ]);
  });
});

describe('a socket', () => {
  async function openSocket(headers = {}) {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      headers,
    });
    const received = [];
    socket.on('message', (data: Buffer) => received.push(JSON.parse(data.toString())));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: null }));
    await eventually(() => received.shift());
    const subscribe = (id, query) =>
      socket.send(JSON.stringify({ type: 'subscribe', id: String(id), payload: { query } }));
    return { socket, received, subscribe };
  }

  test('holds only so many operations', async () => {
    const { operationsPerSocket } = LIMITS.graphql;
    const game = await player.post('/v1/games', { variant: 'citadel' });
    const { socket, received, subscribe } = await openSocket(player.headers);
    for (let id = 0; id <= operationsPerSocket; id++)
      subscribe(id, `subscription { gameUpdated(id: "${game.id}") { version } }`);
    await eventually(() => received.length > operationsPerSocket);
    socket.close();
    const outcomes = received.map(({ type, payload }) =>
      graphqlOutcome(type === 'error' ? { errors: payload } : payload),
    );
    expect(tally(outcomes)).toEqual({ ok: operationsPerSocket, LIMIT_REACHED: 1 });
  });

  test('is closed by a message that is too large', async () => {
    const { socket, subscribe } = await openSocket(player.headers);
    // graphql-ws reports every error of a socket on the console.
    const report = jest.spyOn(console, 'error').mockImplementation(() => {});
    subscribe(1, ' '.repeat(LIMITS.bodyBytes));
    expect((await once(socket, 'close'))[0]).toBe(1009);
    report.mockRestore();
  });
});

describe('the schema', () => {
  test('describes every type, field, argument and enum value', () => {
    const { schema } = server.app.get(GraphQLSchemaHost);
    const types = Object.values(schema.getTypeMap()).filter(
      (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
    );
    const undescribed = (parts, prefix = '') =>
      parts.flatMap((part) => [
        ...(part.description ? [] : [prefix + part.name]),
        ...undescribed(
          part.getValues?.() ?? part.args ?? Object.values(part.getFields?.() ?? {}),
          `${prefix}${part.name}.`,
        ),
      ]);
    expect(types.length).toBeGreaterThan(50);
    expect(undescribed(types)).toEqual([]);
  });

  test('pages by Relay connections, and 100 games cost as many queries as 2', async () => {
    const createGame = () => `createGame(input: { variant: "fastness", number: ${++dealt} }) { id }`;
    for (let round = 0; round < 3; round++) await player.graphql(`mutation { ${aliases(34, createGame)} }`);
    await server.sql(
      `UPDATE deals SET "analysisStatus" = 'done', verdict = 'unknown' WHERE variant = 'fastness'`,
    );

    const logged = jest.spyOn(server.app.get(DataSource).logger, 'logQuery');
    const page = async (first, after?) => {
      logged.mockClear();
      const { games } = await player.graphql(
        `query ($after: String) { games(first: ${first}, after: $after) {
          pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
          edges { cursor node { id dealId moves { nodes { card } } deal { id analysis { verdict } solution { moves { card } } } } }
        } }`,
        { after },
      );
      // Sites and rate counters are read and written on timers of their own.
      return { ...games, queries: logged.mock.calls.filter(([sql]) => /\b(games|deals)\b/.test(sql)).length };
    };
    const hundred = await page(100);
    const rest = await page(100, hundred.edges.at(-1).cursor);
    logged.mockRestore();

    expect([hundred.edges.length, rest.edges.length]).toEqual([100, 2]);
    expect(hundred.queries).toBe(rest.queries);
    expect(hundred.queries).toBeLessThan(10);
    expect(hundred.pageInfo).toEqual({
      hasNextPage: true,
      hasPreviousPage: false,
      startCursor: hundred.edges[0].cursor,
      endCursor: hundred.edges[99].cursor,
    });
    expect(rest.pageInfo).toMatchObject({ hasNextPage: false, hasPreviousPage: true });
    const games = [...hundred.edges, ...rest.edges].map(({ node }) => node);
    expect(new Set(games.map(({ id }) => id)).size).toBe(102);
    for (const { dealId, deal } of games)
      expect(deal).toEqual({ id: dealId, analysis: { verdict: 'UNKNOWN' }, solution: null });
  });
});
