import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { CastellanClient, CastellanError, isCastellanError } from '../client/sdk/index.js';
import { ONE_FROM_WON } from './support/boards.js';
import { useServer } from './support/server.js';
import { operations } from './support/spec.js';

const server = useServer();
const CREDENTIALS = { username: 'sdk_user', password: 'correct horse battery' };

async function guest(options = {}) {
  const { token } = await new CastellanClient({ baseUrl: server.url }).createPlayer();
  return new CastellanClient({ baseUrl: server.url, token, ...options });
}

/** What a proxy does to one request in place of passing it on and answering. */
type Fault = (response: ServerResponse, forward: () => Promise<unknown>) => unknown;

const loseAnswer: Fault = (response, forward) => forward().then(() => response.destroy());
const hang: Fault = () => {};
const answer =
  (status: number, headers = {}): Fault =>
  (response) =>
    response.writeHead(status, headers).end('<h1>From the proxy</h1>');

/** A real proxy, which mounts the server under /cards and meets its next requests with `faults`. */
function useProxy() {
  const state = { baseUrl: '', faults: [] as Fault[], keys: [] as unknown[] };
  const proxy = createServer((request, response) => {
    const { method, url, headers } = request;
    const forward = async () => {
      const body = method === 'GET' ? undefined : await buffer(request);
      return fetch(server.url + url.replace(/^\/cards/, ''), { method, headers, body });
    };
    const pass = async () => {
      const upstream = await forward();
      response.writeHead(upstream.status).end(await upstream.text());
    };
    state.keys.push(headers['idempotency-key']);
    void (state.faults.shift() ?? pass)(response, forward);
  });
  beforeAll(async () => {
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    state.baseUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/cards`;
  });
  beforeEach(() => void Object.assign(state, { faults: [], keys: [] }));
  afterAll(() => proxy.close().closeAllConnections());
  return state;
}

test('signs in, deals, plays and reads the results', async () => {
  const nobody = new CastellanClient({ baseUrl: server.url });
  const variant = 'fastness';
  await nobody.getSite();
  await nobody.listVariants();
  await nobody.withToken((await nobody.createPlayer()).token).register(CREDENTIALS);
  await nobody.withToken((await nobody.login(CREDENTIALS)).token).logout();
  const api = nobody.withToken((await nobody.login(CREDENTIALS)).token);
  await api.updatePlayer('me', { displayName: 'Renamed' });
  expect((await api.getPlayer()).displayName).toBe('Renamed');

  const deal = await api.createDeal({ variant, number: 3 });
  expect((await api.getNumberedDeal(variant, 3)).id).toBe((await api.getDeal(deal.id)).id);
  expect((await api.listDeals({ variant, numberFrom: 3, numberTo: 3 })).items).toMatchObject([
    { id: deal.id },
  ]);
  expect(await api.getBoardText(deal.id)).toContain(deal.board.columns[0].join(' '));
  expect(await api.getBoardSvg(deal.id)).toMatch(/^<svg/);
  await api.analyseDeal(deal.id, { wait: 25 });
  expect((await api.getAnalysis(deal.id, { wait: 25 })).verdict).toBe('winnable');
  const [first, ...rest] = (await api.getSolution(deal.id)).moves;

  const { id } = await api.createGame({ dealId: deal.id });
  await api.updateGame(id, { settings: { autoplay: false } });
  await api.playMove(id, first);
  expect(
    [await api.undo(id), await api.redo(id), await api.restart(id)].map((game) => game.moveCount),
  ).toEqual([0, 1, 0]);
  await api.getHint((await api.requestHint(id)).id, { wait: 25 });
  await api.getReview((await api.requestReview(id)).id, { wait: 25 });
  expect(await api.review(id)).toMatchObject({ status: 'done', verdict: 'winnable' });
  await api.playMoves(id, { moves: [first, ...rest] });
  expect((await api.getGame(id)).status).toBe('won');
  expect((await api.listMoves(id, { limit: 1 })).items).toMatchObject([first]);
  expect((await api.listGames({ status: 'won' })).items).toMatchObject([{ id }]);
  expect((await api.getStats()).items).toContainEqual(expect.objectContaining({ variant, won: 1 }));

  expect((await api.playDaily(variant)).dealId).toBe((await api.getDaily(variant)).deal.id);
  expect(await api.getLeaderboard(variant)).toEqual({ items: [], nextCursor: null, me: null });
  await api.deletePlayer('me');
});

/** Calls every method once, and returns the requests that it would send. */
async function requestsOfEveryMethod(options = {}) {
  const requests = [];
  const record = async (url, init) => (requests.push({ ...init, url: new URL(url) }), Response.json({}));
  const api = new CastellanClient({ baseUrl: server.url, fetch: record, ...options });
  const methods = Object.getOwnPropertyNames(CastellanClient.prototype);
  const notRoutes = ['constructor', 'withToken', 'serverNow'];
  for (const name of methods.filter((each) => !notRoutes.includes(each))) await api[name]('1', '1', '1');
  return requests;
}

test('has a method for every route of openapi.yaml, and for no other', async () => {
  const reached = (await requestsOfEveryMethod()).map(({ method, url }) =>
    operations.find((each) => each.method === method && each.pattern.test(url.pathname)),
  );
  const names = (list) => new Set(list.map((each) => `${each?.method} ${each?.path}`));
  expect(names(reached)).toEqual(names(operations.filter(({ path }) => path.startsWith('/v1/'))));
});

test('sends an idempotency key with every change, and its language with every call', async () => {
  for (const { method, url, headers } of await requestsOfEveryMethod({ lang: 'de' })) {
    const sent = { isKeyed: headers.has('idempotency-key'), lang: url.searchParams.get('lang') };
    expect([method, url.pathname, sent]).toEqual([
      method,
      url.pathname,
      { isKeyed: method !== 'GET', lang: 'de' },
    ]);
  }
});

test("runs the manual's first example in Node", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/sdk.md', 'utf8'));
  const source = example
    .replace('http://127.0.0.1:3000', server.url)
    .replace('castellan-client', './dist/client/sdk/index.js');
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', source]);
  expect(stdout).toMatch(/^Won deal \d+ in \d+ moves\n$/);
});

test('loads no package and none of the server', async () => {
  const { metafile } = await build({
    entryPoints: ['client/sdk/index.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('client/sdk/'))).toEqual([]);
});

test("throws the API's refusal as a typed error, without retrying", async () => {
  const onRetry = jest.fn();
  const api = await guest({ onRetry });
  const game = await api.createGame({ variant: 'streets-and-alleys', board: ONE_FROM_WON });
  const error = await api.playMove(game.id, { card: 'QS', to: 'foundation' }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(CastellanError);
  expect(error).toMatchObject({
    status: 422,
    message: error.problem.detail,
    problem: { reason: 'CARD_BLOCKED' },
  });
  expect([isCastellanError(error, 'ILLEGAL_MOVE'), isCastellanError(error, 'NOT_FOUND')]).toEqual([
    true,
    false,
  ]);
  expect(onRetry).not.toHaveBeenCalled();
});

test('refuses an address that is not absolute', () => {
  expect(() => new CastellanClient({ baseUrl: 'localhost:3000' })).toThrow('must start with http');
});

test('keeps an id from reaching another route', async () => {
  const api = await guest();
  await expect(api.getGame('../players/me')).rejects.toThrow(CastellanError);
  for (const id of ['', '..', undefined]) expect(() => api.getGame(id)).toThrow('is not an id');
});

describe('on a bad connection', () => {
  const proxy = useProxy();

  test('plays a move once, though its answer is lost and the gateway then fails', async () => {
    const api = await guest({ baseUrl: proxy.baseUrl });
    const game = await api.createGame({ variant: 'fastness', number: 1 });
    Object.assign(proxy, { faults: [loseAnswer, answer(502)], keys: [] });
    const played = await api.playMove(game.id, { card: '6S', to: 'cell-1', expectedVersion: game.version });
    expect(played).toMatchObject({ version: game.version + 1, moveCount: 1 });
    expect(proxy.keys).toEqual(Array(3).fill(expect.stringMatching(/^\w{32}$/)));
    expect(new Set(proxy.keys).size).toBe(1);
  });

  test('changes a setting once, though its answer is lost', async () => {
    const api = await guest({ baseUrl: proxy.baseUrl });
    const { id, version } = await api.createGame({ variant: 'fastness', number: 1 });
    proxy.faults = [loseAnswer];
    const changed = await api.updateGame(id, { settings: { autoplay: false }, expectedVersion: version });
    expect(changed).toMatchObject({ version: version + 1, settings: { autoplay: false } });
  });

  test.each([
    ['gives up after its retries', [answer(500), answer(503), answer(503)], 2, { status: 503 }],
    [
      'leaves a long Retry-After to the caller',
      [answer(429, { 'retry-after': 600 })],
      1,
      { retryAfter: 600 },
    ],
    ["does not take a portal's page for an answer", [answer(200)], 1, { code: 'UNEXPECTED_RESPONSE' }],
    ['times out', [hang, hang], 2, { code: 'NETWORK_ERROR', status: null }],
  ])('%s', async (_, faults, attempts, error) => {
    proxy.faults = faults;
    const api = new CastellanClient({ baseUrl: proxy.baseUrl, retries: 1, timeoutMs: 1500 });
    await expect(api.listVariants()).rejects.toMatchObject(error);
    expect(proxy.keys).toHaveLength(attempts);
  });

  test('repeats a registration that was refused, but not one that may have got through', async () => {
    proxy.faults = [answer(429, { 'retry-after': 1 }), loseAnswer];
    const api = new CastellanClient({ baseUrl: proxy.baseUrl });
    await expect(api.register({ ...CREDENTIALS, username: 'once' })).rejects.toMatchObject({
      code: 'NETWORK_ERROR',
    });
    expect(proxy.keys).toHaveLength(2);
  });

  test('stops retrying when aborted', async () => {
    proxy.faults = [answer(503)];
    const stop = new AbortController();
    const options = { signal: stop.signal, onRetry: () => stop.abort('enough') };
    await expect(new CastellanClient({ baseUrl: proxy.baseUrl }).getSite(options)).rejects.toBe('enough');
    expect(proxy.keys).toHaveLength(1);
  });

  test("learns the server's time, but not from an answer that a cache may have kept", async () => {
    const date = new Date(Date.now() + 3_600_000).toUTCString();
    proxy.faults = ['max-age=60', 'no-store'].map((caching) =>
      answer(204, { date, 'cache-control': caching }),
    );
    const api = new CastellanClient({ baseUrl: proxy.baseUrl });
    const hoursAhead = () =>
      api.getSite().then(() => Math.round((api.serverNow() - Date.now()) / 3_600_000) || 0);
    expect([await hoursAhead(), await hoursAhead()]).toEqual([0, 1]);
  });
});

describe('with no worker running', () => {
  const idle = useServer({ worker: false });

  test('waits for a hint, reporting its progress, until told to stop', async () => {
    const nobody = new CastellanClient({ baseUrl: idle.url });
    const api = nobody.withToken((await nobody.createPlayer()).token);
    const game = await api.createGame({ variant: 'fastness', number: 1 });
    const stop = new AbortController();
    const seen: string[] = [];
    const onProgress = ({ status }) => seen.push(status) === 2 && stop.abort('enough');
    await expect(api.hint(game.id, { signal: stop.signal, onProgress })).rejects.toBe('enough');
    expect(seen).toEqual(['queued', 'queued']);
  });
});
