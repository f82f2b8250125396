import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { freePort } from '../../bench/servers.js';
import { LIMITS } from '../../src/platform/limits.js';
import { Client } from '../support/client.js';
import { endOf, freshGame, playAnyMove, useDeployment } from '../support/deployment.js';
import { overSocket } from '../support/outcomes.js';
import { castellan } from '../support/processes.js';
import { documented, startNginx } from './parts.js';

const deployment = useDeployment();
let nginx, server, publicUrl: string, visitor: Client;
let unfinishedRequests;

beforeAll(async () => {
  const PORT = String(await freePort());
  nginx = await startNginx((port) =>
    documented('operations.md', 'nginx', 'nginx')
      .replace('listen 80', `listen 127.0.0.1:${port}`)
      .replace(':3000', `:${PORT}`),
  );
  publicUrl = `${nginx.url}/solitaire`;
  server = await deployment.start(['serve'], {
    PORT,
    PUBLIC_URL: `${publicUrl}/`,
    TRUST_PROXY: 'loopback',
    RATE_LIMITS: 'on',
    KEEP_ALIVE_SECONDS: '620',
  });
  visitor = new Client(publicUrl);
  // They take half a minute, which the other tests fill.
  unfinishedRequests = Promise.all(
    [
      'GET /v1/site HTTP/1.1\r\nHost:',
      'POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{',
    ].map(sendPart),
  );
});
afterAll(() => nginx?.stop());

async function sendPart(part) {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(socket, 'connect');
  const start = performance.now();
  socket.write(part);
  return { answer: await text(socket), seconds: (performance.now() - start) / 1000 };
}

test("a hint's Location keeps the prefix, and leads to the hint", async () => {
  const player = await visitor.guest();
  const { headers, body } = await player.send('POST', `/v1/games/${(await freshGame(player)).id}/hints`);
  expect(headers.location).toBe(`${publicUrl}/v1/hints/${body.id}`);
  await endOf(player, body);
  const polled = await fetch(headers.location, { headers: player.headers });
  expect(await polled.json()).toMatchObject({ id: body.id, status: 'done' });
});

test('/docs sends its requests under the prefix', async () => {
  const read = async (path) => (await fetch(`${publicUrl}/${path}`)).text();
  expect(parse(await read('openapi.yaml')).servers).toEqual([{ url: publicUrl }]);
  expect(await read('docs/swagger-ui-init.js')).toContain(`"url": "${publicUrl}"`);
});

test.each(['', 'docs', 'graphql'])('the page at /solitaire/%s finds its scripts and styles', async (path) => {
  const page = await fetch(`${publicUrl}/${path}`, { headers: { accept: 'text/html' } });
  const links = [...(await page.text()).matchAll(/<(?:script|link)[^>]* (?:src|href)=["']([^"']+)/g)];
  expect(links.length).toBeGreaterThan(1);
  for (const [, link] of links) {
    const { href } = new URL(link, page.url);
    expect([href, (await fetch(href, { method: 'HEAD' })).status]).toEqual([href, 200]);
  }
});

test("our own origin is allowed with a site's key, and the address behind the proxy is not", async () => {
  const { stdout } = await castellan(
    ['sites', 'create', 'Elsewhere', '--origin', 'https://example.com', '--json'],
    deployment.env,
  );
  const page = (origin) => visitor.with({ 'x-api-key': JSON.parse(stdout).publishableKey, origin });
  expect(await page(nginx.url).get('/v1/site')).toMatchObject({ name: 'Elsewhere' });
  expect(await overSocket(page(nginx.url), '{ site { name } }')).toEqual({
    data: { site: { name: 'Elsewhere' } },
  });
  expect(await page(server.url).at(server.url).refusal('GET', '/v1/site')).toMatchObject({
    code: 'FORBIDDEN',
  });
});

test('a subscription passes through', async () => {
  const player = await visitor.guest();
  const game = await freshGame(player);
  const updates = player.subscribe(`subscription { gameUpdated(id: "${game.id}") { version } }`);
  await updates.next();
  const { version } = await playAnyMove(player, game);
  expect(await updates.next()).toEqual({ data: { gameUpdated: { version } } });
  await updates.close();
});

test.each([
  ['198.51.100.7:443', '198.51.100.7:50001', '198.51.100.8:443'],
  ['[2001:db8:1::7]:443', '2001:db8:1::7', '[2001:db8:2::7]:443'],
])('a gateway that writes %s gets an allowance for each visitor', async (address, same, other) => {
  const newGuest = (forwarded, attempt) =>
    visitor
      .with({ 'x-forwarded-for': forwarded })
      .send('POST', '/v1/players', { displayName: `Guest ${attempt}` });
  let status = 201;
  for (let attempt = 0; status === 201; attempt++) ({ status } = await newGuest(address, attempt));
  expect([status, (await newGuest(same, 0)).status, (await newGuest(other, 0)).status]).toEqual([
    429, 429, 201,
  ]);
});

test('a client that offers h2c is answered in HTTP/1.1, directly and through nginx', async () => {
  for (const base of [server.url, publicUrl]) {
    const curl = async (...args) =>
      (await promisify(execFile)('curl', ['--http2', '--silent', '--fail', '--noproxy', '*', ...args]))
        .stdout;
    // Two URLs share one connection.
    const created = await curl('--data', '{"displayName":"Ada"}', `${base}/v1/players`, `${base}/v1/players`);
    expect(created.match(/"displayName":"Ada"/g)).toHaveLength(2);
    expect(
      await curl(
        '--data',
        '{"query":"{ __typename }"}',
        '--header',
        'Content-Type: application/json',
        `${base}/graphql`,
      ),
    ).toContain('"Query"');
    expect(await curl(`${base}/health/live`)).toBe('{"status":"ok"}');
  }
});

test('KEEP_ALIVE_SECONDS is the time that an idle connection is kept', async () => {
  expect((await server.nobody.send('GET', '/v1/site')).headers['keep-alive']).toBe('timeout=620');
});

test('a request whose headers or body stop arriving is refused at the documented time', async () => {
  for (const { answer, seconds } of await unfinishedRequests) {
    expect(answer).toContain('It took too long to arrive');
    expect(seconds).toBeGreaterThan(LIMITS.arrivalSeconds - 1);
    expect(seconds).toBeLessThan(LIMITS.arrivalSeconds + 10);
  }
});
