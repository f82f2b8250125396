import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { readSettings, SETTING_NAMES } from './settings.js';

it('has a default for everything, and takes an empty variable as unset', () => {
  const settings = readSettings({ PORT: '', DATABASE_URL: '', UNRELATED: 'x' });
  expect(settings).toMatchObject({ PORT: 3000, HOST: '127.0.0.1', ALLOW_KEYLESS: true, TRUST_PROXY: false });
  expect(settings.DATABASE_URL).toBeUndefined();
  expect(settings.METRICS_TOKEN).toBeUndefined();
});

it.each([
  ['RATE_LIMITS', 'off', false],
  ['ALLOW_KEYLESS', 'FALSE', false],
  ['TRUST_PROXY', '2', 2],
  ['TRUST_PROXY', 'true', true],
  ['TRUST_PROXY', 'loopback, 10.0.0.0/8', ['loopback', '10.0.0.0/8']],
  [
    'DATABASE_URL',
    'postgresql://user@/db?host=/run/postgresql',
    'postgresql://user@/db?host=/run/postgresql',
  ],
  ['REDIS_URL', 'rediss://:p%23ss@cache:6380/1', 'rediss://:p%23ss@cache:6380/1'],
])('reads %s=%s', (name, text, value) => {
  expect(readSettings({ [name]: text })[name]).toEqual(value);
});

it.each([
  ['PORT', '70000'],
  ['PORT', '-1'],
  ['WORKER_PORT', '3e3'],
  ['DATABASE_URL', 'db.internal/castellan'],
  ['DATABASE_URL', 'postgres://user:pa#ss@db/castellan'],
  ['DATABASE_POOL_SIZE', '1.5'],
  ['REDIS_URL', 'redis://cache:port'],
  ['ALLOW_KEYLESS', 'maybe'],
  ['RATE_LIMITS', 'some'],
  ['TRUST_PROXY', '10.0.0.0/99'],
  ['TRUST_PROXY', '99'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['SOLVER_THREADS', '00'],
  ['SOLVER_SECONDS', '10s'],
  ['SOLVER_MEMORY_MB', '1GB'],
  ['DEAL_POOL_SIZE', 'many'],
  ['LOG_LEVEL', 'loud'],
  ['METRICS_TOKEN', 'short'],
])('refuses %s=%s by name, without repeating the value', (name, text) => {
  const read = () => readSettings({ [name]: text });
  expect(read).toThrow(new RegExp(`^${name} must `));
  expect(read).not.toThrow(text);
});

it('is documented in full', () => {
  const pages = ['configuration', 'limits'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));
  const rows = pages.join('\n').matchAll(/^\| `([A-Z_]+)` /gm);
  expect(new Set([...rows].map(([, name]) => name))).toEqual(new Set(SETTING_NAMES));
});

it('refuses to trust loopback where it would match no proxy', () => {
  expect(() => readSettings({ TRUST_PROXY: 'loopback', PUBLISHED_HOST: '0.0.0.0' })).toThrow(
    /^TRUST_PROXY must /,
  );
});

it('is passed on in full by Compose, but for what its own services settle', () => {
  const { api } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true }).services;
  const dropped = SETTING_NAMES.filter((name) => !(name in api.environment));
  expect(dropped.sort()).toEqual(['DATA_DIR', 'HOST', 'PORT', 'REDIS_CLUSTER', 'WORKER_PORT']);
  expect(api.ports[0]).toContain(`${api.environment.PUBLISHED_HOST}:`);
});
