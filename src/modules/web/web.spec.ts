import { eventually } from '../../../test/support/processes.js';
import { useServer } from '../../../test/support/server.js';
import { SitesService } from '../sites/sites.service.js';

const server = useServer({ worker: false });

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['br;q=0, gzip;q=0.5', 'gzip'],
  ['deflate', null],
  ['', null],
])('answers Accept-Encoding: %s with %s', async (header, encoding) => {
  const { headers } = await fetch(`${server.url}/embed.js`, { headers: { 'accept-encoding': header } });
  expect([headers.get('content-encoding'), headers.get('vary')?.toLowerCase()]).toEqual([
    encoding,
    'accept-encoding',
  ]);
});

test('serves the same widget in every encoding, and nothing to a browser that has it', async () => {
  const get = (headers) => fetch(`${server.url}/embed.js`, { headers });
  const plain = await get({ 'accept-encoding': 'identity' });
  const source = await plain.text();
  expect(source).toContain('castellan-game');
  expect(plain.headers.get('cache-control')).toContain('public');
  for (const encoding of ['br', 'gzip']) {
    const response = await get({ 'accept-encoding': encoding });
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual([encoding, source]);
  }
  // Without its own Cache-Control, fetch would add no-cache to a conditional request.
  const again = {
    'accept-encoding': 'identity',
    'cache-control': 'max-age=0',
    'if-none-match': plain.headers.get('etag'),
  };
  expect((await get(again)).status).toBe(304);
});

test('serves the home page under a policy that allows only its own files, and serves those', async () => {
  const page = await fetch(server.url);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self'");
  const files = new Set((await page.text()).match(/[\w-]+\.(js|css|svg)(?=")/g));
  expect(files.size).toBe(4);
  for (const file of files) expect((await fetch(`${server.url}/${file}`)).status).toBe(200);
});

test.each(['embed.js', 'messages/de.json'])('lets any site load %s', async (file) => {
  const { status, headers } = await fetch(`${server.url}/${file}`, {
    headers: { origin: 'https://example.com' },
  });
  expect([status, headers.get('access-control-allow-origin')]).toEqual([200, '*']);
});

test('serves lazy files to any site, for good, but only in the version that embed.js names', async () => {
  const [folder] = /lazy\/[\da-f]{12}/.exec(await (await fetch(`${server.url}/embed.js`)).text());
  const { headers } = await fetch(`${server.url}/${folder}/review.js`);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('cache-control')).toContain('immutable');
  expect((await fetch(`${server.url}/lazy/000000000000/review.js`)).status).toBe(404);
});

describe('/embed', () => {
  const open = (query) => fetch(`${server.url}/embed?${query}`);
  const ancestors = async (query) => {
    const response = await open(query);
    expect(await response.text()).toContain('frame.js');
    expect([response.headers.get('etag'), response.headers.get('last-modified')]).toEqual([null, null]);
    return /frame-ancestors (.*)/.exec(response.headers.get('content-security-policy'))?.[1];
  };

  test("may be framed by its site's listed origins, as they now stand", async () => {
    const { id, publishableKey } = await server.createSite({
      origins: ['https://example.com', 'https://a;b'],
    });
    expect(await ancestors(`api-key=${publishableKey}`)).toBe("'self' https://example.com");
    await server.app.get(SitesService).update(id, { origins: [] });
    await eventually(async () => (await ancestors(`api-key=${publishableKey}`)) === "'self'", {
      attempts: 30,
    });
    expect(await ancestors('variant=citadel')).toBeUndefined();
  });

  test('refuses a token, a secret key or an unknown key in its address', async () => {
    const { secretKey } = await server.createSite();
    const queries = ['token=pt_x', `api-key=${secretKey}`, 'api-key=pk_a&api-key=pk_b', 'api-key=pk_unknown'];
    const responses = await Promise.all(queries.map(open));
    expect(responses.map(({ status }) => status)).toEqual([400, 400, 400, 401]);
    expect(await responses[3].text()).toMatch(/<p>This game is not open to you.*<!-- The api-key is unknown/);
  });

  test('is not served under its file name, where anyone could frame it', async () => {
    for (const name of ['frame.html', 'frame.html.br'])
      expect((await fetch(`${server.url}/${name}`)).status).toBe(404);
  });
});
