import { SitesService } from '../../src/modules/sites/sites.service.js';
import { graphqlOutcome, overSocket, restOutcome } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { useTwoServers } from '../support/two-servers.js';

const [server, other] = useTwoServers({ env: { RATE_LIMITS: 'on' } });
let site;

beforeAll(async () => (site = await server.createSite({ origins: ['https://Example.com:443/play'] })));

const [LISTED, UNLISTED] = ['https://example.com', 'https://example.com.test'];
const allowedOrigin = ({ headers }) => headers['access-control-allow-origin'];

test.each(['/v1/games/any/moves', '/graphql', '/embed.js'])(
  'a preflight to %s needs no key',
  async (path) => {
    const asked = 'authorization,idempotency-key,x-api-key';
    const preflight = server.nobody.with({
      origin: LISTED,
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': asked,
    });
    const { status, headers } = await preflight.send('OPTIONS', path);
    expect(status).toBe(204);
    expect(headers).toMatchObject({
      'access-control-allow-origin': LISTED,
      'access-control-allow-headers': asked,
      'access-control-allow-methods': expect.stringContaining('PATCH'),
    });
  },
);

test('a listed origin can read answers, errors and the headers that clients need', async () => {
  const page = site.browser.with({ origin: LISTED });
  for (const path of ['/v1/site', '/v1/games', '/v1/nowhere', '/graphql?query={site{id}}']) {
    const { headers } = await page.send('GET', path);
    expect([path, allowedOrigin({ headers })]).toEqual([path, LISTED]);
    expect(headers['access-control-expose-headers'].split(', ')).toEqual(
      expect.arrayContaining(['Location', 'Retry-After', 'ETag']),
    );
    expect(headers['cache-control']).toBe('private, no-store');
  }
  expect(allowedOrigin(await page.send('GET', '/v1/games/%ff'))).toBe('*');
});

test('any other origin is refused, with a key or a token, on every transport', async () => {
  for (const client of [site.browser, site.server, await site.browser.guest()]) {
    const page = client.with({ origin: UNLISTED });
    for (const path of ['/v1/site', '/graphql?query={site{id}}']) {
      const response = await page.send('GET', path);
      expect([response.status, allowedOrigin(response)]).toEqual([403, undefined]);
    }
    expect(graphqlOutcome(await overSocket(page, '{ site { id } }'))).toBe('FORBIDDEN');
  }
  expect(allowedOrigin(await server.nobody.with({ origin: UNLISTED }).send('GET', '/v1/site'))).toBe(
    UNLISTED,
  );
});

test('a change to a site reaches another server', async () => {
  const { id, browser } = await server.createSite();
  const outcome = async () =>
    restOutcome(await browser.at(other.url).with({ origin: LISTED }).send('GET', '/v1/site'));
  expect(await outcome()).toBe('FORBIDDEN');
  await server.app.get(SitesService).update(id, { origins: [LISTED] });
  // Sooner than the cache would expire by itself.
  await eventually(async () => (await outcome()) === 'ok', { attempts: 30 });
});

test.each([
  { origins: ['example.com'] },
  { origins: ['https://*.example.com'] },
  { timeZone: 'Mars/Olympus' },
  { timeZone: '+23:00' },
  { name: '' },
])('a site with %j is refused', (settings) =>
  expect(server.createSite(settings)).rejects.toMatchObject({ code: 'INVALID_REQUEST' }),
);

test("our own pages, such as /docs, may use any site's key", async () => {
  const { browser } = await server.createSite();
  expect((await browser.with({ origin: server.url }).send('GET', '/v1/site')).status).toBe(200);
  expect((await browser.with({ origin: 'http://127.0.0.1:1' }).send('GET', '/v1/site')).status).toBe(403);
});
