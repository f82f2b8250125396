import { useServer } from '../../test/support/server.js';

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
