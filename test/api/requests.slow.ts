import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import fc from 'fast-check';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { serverAudits } from 'graphql-http';
import { plantDaily, plantDeal, wastedMoves } from '../support/dailies.js';
import { allowedValues, brokenValues, plainValue } from '../support/generated-values.js';
import { graphqlOutcome, restOutcome } from '../support/outcomes.js';
import { TestClock, useServer } from '../support/server.js';
import { operations } from '../support/spec.js';

// No worker runs, so the values below never ask for a search and wait on it.
const server = useServer({
  worker: false,
  env: { WEBHOOK_ALLOW_PRIVATE: 'true' },
  clock: new TestClock('2030-06-10T12:00:00Z'),
});
const ACCOUNT = { username: 'regular', password: 'correct horse' };
let site, deal, spares;

beforeAll(async () => {
  site = await server.createSite({ registration: true });
  await site.browser.post('/v1/auth/register', ACCOUNT);
  await plantDaily(server, '2030-06-10');
  deal = await plantDaily(server, '2030-06-01');
  spares = [await plantDeal(server), await plantDeal(server), await plantDeal(server)];
});

/** A caller who may do everything, and values with which `operation` gets past every look-up. */
async function setUp(operation) {
  // A future board hides its copies, and the planted deals are alike.
  await server.sql(`DELETE FROM contests WHERE date > '2030-06-10'`);
  const player = /changePassword/.test(operation) ? await site.browser.member() : await site.server.user();
  const client = player.with(site.server.headers);
  const game = await client.post('/v1/games', { dealId: deal.id });
  const hint = await client.post(`/v1/games/${game.id}/hints`);
  if (/undo|redo/.test(operation)) {
    await client.post(`/v1/games/${game.id}/moves/batch`, { moves: wastedMoves(2) });
    await client.post(`/v1/games/${game.id}/undo`);
  }
  const ids = { deal: deal.id, hint: hint.id, player: 'me', game: game.id };
  const known = {
    id: ids[/deal|hint|player|game/i.exec(operation)?.[0].toLowerCase()],
    gameId: game.id,
    dealId: deal.id,
    variant: 'fastness',
    date: '2030-06-01',
    wait: 0,
    winnable: false,
    board: deal.board,
    ...wastedMoves(1)[0],
    ...ACCOUNT,
    current: ACCOUNT.password,
    ...(/^(\S*\{id\} )?review$/.test(operation) && {
      id: (await client.post(`/v1/games/${game.id}/reviews`)).id,
    }),
    ...(/survey/i.test(operation) && (await newSurvey())),
    ...(/challenge|entrants|playRound/i.test(operation) && (await newChallenge())),
    ...(/schedule|prepareDaily/i.test(operation) && (await forSchedule())),
    ...(/register/.test(operation) && { username: client.player.id }),
    ...(/webhook|deliver/i.test(operation) && (await newWebhook())),
    ...(/deleteKey/.test(operation) && { id: (await newKey()).id }),
  };
  if (/currentKey/.test(operation))
    return { client: server.nobody.with({ 'x-api-key': (await newKey()).key }), known };
  return { client, known };
}

const newKey = () => site.server.post('/v1/keys', { name: 'Editor', scopes: ['stats'] });

async function newSurvey() {
  await server.sql('DELETE FROM surveys');
  const range = { numberFrom: 1, numberTo: 1 };
  return { ...range, id: (await site.server.post('/v1/surveys', { variant: 'fastness', ...range })).id };
}

async function newChallenge() {
  const input = { endsAt: '2030-07-01T00:00:00Z', rounds: [{ dealId: deal.id }] };
  const { id } = await site.server.post('/v1/challenges', { name: 'Cup', ...input });
  return { ...input, id, challengeId: id, number: 1 };
}

/** In GraphQL a null `dealId` asks for a secret board, so some are put in the pool as a worker would have. */
async function forSchedule() {
  await server.sql('UPDATE deals SET pooled = true, "siteId" = NULL WHERE id = ANY ($1)', [
    spares.map(({ id }) => id),
  ]);
  return { date: '2030-07-01', body: { dealId: deal.id }, input: { dealId: deal.id } };
}

async function newWebhook() {
  await server.sql('DELETE FROM webhooks');
  const url = 'http://127.0.0.1:1/';
  const { id } = await site.server.post('/v1/webhooks', { url });
  return { url, id, webhookId: id, deliveryId: (await site.server.post(`/v1/webhooks/${id}/ping`)).id };
}

/** Sends the plain request, every broken one, then seeded valid ones. Returns the plain one's outcome. */
async function exercise(operation, schema, send) {
  let { client, known } = await setUp(operation);
  const outcome = await send(client, plainValue(schema, known));
  if (/logout|deletePlayer/.test(operation)) ({ client, known } = await setUp(operation));

  // A password hash is slow by design.
  const numRuns = /login|register|changePassword/.test(operation) ? 1 : 8;
  for (const value of brokenValues(schema, known)) await send(client, value);
  for (const value of fc.sample(allowedValues(schema, known), { seed: 4, numRuns }))
    await send(client, value);
  return outcome;
}

describe('requests generated from openapi.yaml', () => {
  function schemaOf({ parameters = [], requestBody }) {
    const inUrl = parameters.filter((parameter) => parameter.in !== 'header');
    const properties = Object.fromEntries(inUrl.map(({ name, schema }) => [name, schema]));
    const required = inUrl.filter((parameter) => parameter.required).map(({ name }) => name);
    if (!requestBody) return { type: 'object', properties, required };
    const body = requestBody.content['application/json'].schema;
    return { type: 'object', properties: { ...properties, body }, required: [...required, 'body'] };
  }

  /** A lone surrogate becomes the bytes that a careless client would send. */
  function encode(value) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return text.replace(/\P{Cs}+/gu, encodeURIComponent).replace(/\p{Cs}/gu, '%ED%A0%80');
  }

  test.each(operations)('$operationId', async ({ method, path, ...operation }) => {
    const outcome = await exercise(
      `${path} ${operation.operationId}`,
      schemaOf(operation),
      async (client, request) => {
        const { body, ...parameters } = request?.constructor === Array ? {} : Object(request);
        const url = path.replace(/\{(\w+)\}/g, (_, name) => encode(parameters[name] ?? null));
        const query = Object.entries(parameters).filter(([name]) => !path.includes(`{${name}}`));
        const search = query.map(([name, value]) => `${encode(name)}=${encode(value)}`).join('&');
        // The client checks each response against the spec.
        const json = client.with({ 'content-type': 'application/json' });
        const response = await json.send(method, `${url}?${search}`, JSON.stringify(body));
        if (response.status >= 500) throw new Error(`${JSON.stringify(request)}: ${response.text}`);
        return restOutcome(response);
      },
    );
    expect(outcome).toBe('ok');
  });

  test('a route that takes no body refuses a field in one', async () => {
    const client = (await site.server.user()).with(site.server.headers);
    const bodiless = operations.filter(({ method, requestBody }) => !/get/i.test(method) && !requestBody);
    expect(bodiless.map(({ operationId }) => operationId)).toContain('requestHint');
    for (const { method, path } of bodiless) {
      const { errors } = await client.refusal(method, path.replace(/\{\w+\}/g, 'any'), { colour: 'red' });
      expect([path, errors]).toEqual([path, [{ field: 'colour', message: 'Unknown field' }]]);
    }
  });
});

describe('the same values through GraphQL', () => {
  const SCALARS = { Int: 'integer', Float: 'number', Boolean: 'boolean' };

  function schemaOfFields(fields) {
    const properties = Object.fromEntries(fields.map(({ name, type }) => [name, schemaOfType(type)]));
    const required = fields
      .filter(({ name, type }) => name === 'input' || isNonNullType(type))
      .map(({ name }) => name);
    return { type: 'object', properties, required: required.length > 0 ? required : undefined };
  }

  function schemaOfType(given) {
    const type = getNullableType(given) as any;
    if (isListType(type)) return { type: 'array', items: schemaOfType(type.ofType) };
    if (isInputObjectType(type)) return schemaOfFields(Object.values(type.getFields()));
    if (isEnumType(type)) return { type: 'string', enum: type.getValues().map(({ name }) => name) };
    return { type: SCALARS[type.name] ?? 'string' };
  }

  test.each(['query', 'mutation'])('every %s', async (kind: any) => {
    const { schema } = server.app.get(GraphQLSchemaHost);
    for (const field of Object.values(schema.getRootType(kind).getFields())) {
      const type = getNamedType(field.type) as any;
      const inner = isLeafType(type)
        ? undefined
        : Object.values<any>(type.getFields()).find(({ args }) => args.length > 0);
      const args = [...field.args, ...(inner?.args ?? [])];
      if (args.length === 0) continue;

      const call = ({ name, args }: any) =>
        args.length === 0 ? name : `${name}(${args.map(({ name }) => `${name}: $${name}`).join()})`;
      const select = (outer: any, more = '') =>
        isLeafType(getNamedType(outer.type)) ? call(outer) : `${call(outer)} { __typename ${more} }`;
      const declared = args.map(({ name, type }) => `$${name}: ${type}`).join();
      const document = `${kind} (${declared}) { ${select(field, inner && select(inner))} }`;
      const variables = schemaOfFields(args);
      if (field.name === 'deal') variables.required = ['id'];

      const outcome = await exercise(field.name, variables, async (client, values) => {
        const { status, body, text } = await client.send('POST', '/graphql', {
          query: document,
          variables: values,
        });
        const statuses = [status, ...(body.errors ?? []).map(({ extensions }) => extensions.status)];
        if (!statuses.every((each) => each < 500))
          throw new Error(`${field.name} ${JSON.stringify(values)}: ${text}`);
        return graphqlOutcome(body);
      });
      expect([field.name, outcome]).toEqual([field.name, 'ok']);
    }
  });

  test.each([
    ['nothing', ''],
    ['a syntax error', '{ site {'],
    ['NUL', '{ site\0 }'],
    ['lists nested deeper than the stack', `{ deal(id: ${'['.repeat(4900)}`],
    ['closed lists nested deeply', `{ deal(id: ${'['.repeat(2400)}${']'.repeat(2400)}) { id } }`],
    ['fields nested deeply', `${'{ a '.repeat(1600)}${'}'.repeat(1600)}`],
    ['a fragment that spreads itself', '{ ...a } fragment a on Query { ...a }'],
    ['two operations and no name', 'query a { site { id } } query b { site { id } }'],
    ['a subscription over HTTP', 'subscription { gameUpdated(id: "a") { id } }'],
  ])('a document of %s is refused', async (_, query) => {
    expect(graphqlOutcome(await server.nobody.sendGraphql(query))).toBe('INVALID_REQUEST');
  });
});

describe('requests that no schema describes', () => {
  test.each([
    ['broken JSON', '{"variant":'],
    ['a prototype', '{"__proto__": {"number": 1}, "variant": "citadel"}'],
    ['deep nesting', `{"variant": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
    ['bytes that are not UTF-8', Buffer.from([0xff, 0xfe, 0xd8, 0])],
  ])('a body of %s is refused', async (_, body) => {
    for (const path of ['/v1/deals', '/graphql']) {
      const headers = { 'content-type': 'application/json' };
      expect((await fetch(server.url + path, { method: 'POST', headers, body })).status).toBe(400);
    }
  });

  test.each([
    [{ authorization: 'Basic YTpi' }, 'UNAUTHENTICATED'],
    [{ authorization: 'Bearer é%00' }, 'UNAUTHENTICATED'],
    [{ 'x-api-key': "sk_' OR true --" }, 'UNAUTHENTICATED'],
    [{ 'idempotency-key': 'k'.repeat(256) }, 'INVALID_REQUEST'],
    [{ 'content-type': ';;' }, 'INVALID_REQUEST'],
    [{ cookie: 'c'.repeat(20_000) }, 'TOO_LARGE'],
  ])('bad headers are refused: case %#', async (headers, code) => {
    expect((await server.nobody.with(headers).refusal('POST', '/v1/players', '{}')).code).toBe(code);
  });

  test('what is not HTTP gets a problem too', async () => {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write('GET /v1/site\0 HTTP/1.1\r\n\r\n');
    const [head, body] = (await text(socket)).split('\r\n\r\n');
    expect(head).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json/s);
    expect(JSON.parse(body).code).toBe('INVALID_REQUEST');
  });
});

test("graphql-http's MUST audits pass", async () => {
  const musts = serverAudits({ url: `${server.url}/graphql` }).filter(({ name }) => name.startsWith('MUST'));
  const results = await Promise.all(musts.map(({ fn }) => fn()));
  expect(musts.length).toBeGreaterThan(10);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('GraphQL over GET reads with variables, and changes nothing', async () => {
  const get = (query, variables = '') =>
    server.nobody.send('GET', `/graphql?${new URLSearchParams({ query, variables })}`);
  const variants = 'query ($first: Int) { variants(first: $first) { nodes { id } } }';
  expect((await get(variants, '{"first": 2}')).body.data.variants.nodes).toHaveLength(2);
  const refused = [
    await get(variants, '{'),
    await get('{ nothing }'),
    await get('mutation { createPlayer { token } }'),
  ];
  expect(refused.map(({ status, body }) => [status, graphqlOutcome(body)])).toEqual(
    [400, 400, 405].map((status) => [status, 'INVALID_REQUEST']),
  );
});
