import { useServer } from '../../test/support/server.js';
import { chooseEncoding } from './assets.js';

const server = useServer({ worker: false });

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['br;q=0, GZIP;q=0.5', 'gzip'],
  ['deflate', 'identity'],
  [undefined, 'identity'],
])('answers Accept-Encoding: %s with %s', (header, encoding) => {
  expect(chooseEncoding(header)).toBe(encoding);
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
  expect((await get({ 'if-none-match': plain.headers.get('etag') })).status).toBe(304);
});

test('serves the home page under a policy that allows only its own files, and serves those', async () => {
  const page = await fetch(server.url);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self'");
  const files = new Set((await page.text()).match(/[\w-]+\.(js|css|svg)(?=")/g));
  expect(files.size).toBe(4);
  for (const file of files) expect((await fetch(`${server.url}/${file}`)).status).toBe(200);
});
