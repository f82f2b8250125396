import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import pg from 'pg';
import { postgresProgram } from '../../../../test/support/servers.js';
import { dumpEmbeddedDatabase, openEmbeddedDatabase, restoreEmbeddedDatabase } from './index.js';

const root = fs.mkdtempSync(join(tmpdir(), 'castellan-'));
const [source, target, file] = ['source', 'target', 'dump.sql'].map((name) => join(root, name));

const SCHEMA = `
  CREATE SCHEMA queue;
  CREATE TABLE queue.jobs AS SELECT 'left out' AS name;
  CREATE TYPE mood AS ENUM ('won', 'lost');
  CREATE TABLE "user" (id int GENERATED ALWAYS AS IDENTITY PRIMARY KEY, name text, mood mood DEFAULT 'won');
  CREATE TABLE games (
    id bigserial PRIMARY KEY, "userId" int NOT NULL REFERENCES "user", token uuid DEFAULT gen_random_uuid(),
    at timestamptz DEFAULT clock_timestamp(), board bytea, state jsonb, tags text[], score float8, over bool,
    doubled bigint GENERATED ALWAYS AS (id * 2) STORED CHECK (doubled > 0));
  CREATE UNIQUE INDEX ON games ("userId") WHERE NOT over;
  CREATE TABLE debits (n int);
  CREATE TABLE credits (n int);`;

const NAMES = [
  null,
  '',
  `O'Brien \\ \\' :name $$ ; --`,
  'one\n\\restrict key\n\\.\nSET transaction_timeout = 0;\nCOMMIT;\r\n-- Castellan: rows end\n\u2028',
  ...fc.sample(fc.string({ unit: 'grapheme' }), { seed: 1, numRuns: 450 }),
];

let expected;

async function contents(client) {
  const rows = async (sql) => (await client.query(sql)).rows;
  return {
    users: await rows('SELECT * FROM "user" ORDER BY id'),
    games: await rows('SELECT *, extract(epoch FROM at) AS microseconds FROM games ORDER BY id'),
    indexes: await rows(`SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1`),
    sequences: await rows('SELECT sequencename, last_value FROM pg_sequences ORDER BY 1'),
    foreignKeys: await rows(`SELECT conname FROM pg_constraint WHERE contype = 'f'`),
  };
}

async function withPool(dataDir, use) {
  const database = await openEmbeddedDatabase(dataDir);
  const pool = new pg.Pool(database.connection);
  try {
    return await use(pool);
  } finally {
    await pool.end();
    await database.close();
  }
}

beforeAll(async () => {
  await withPool(source, async () => {});
  fs.cpSync(source, target, { recursive: true });
  await withPool(source, async (pool) => {
    await pool.query(SCHEMA);
    await pool.query('INSERT INTO "user" (name) SELECT unnest($1::text[])', [NAMES]);
    await pool.query(`INSERT INTO games ("userId", board, state, tags, score, over)
      SELECT id, convert_to(name, 'UTF8'), jsonb_build_object('name', name), ARRAY[name], id / 7.0, id > 9 FROM "user"`);
    expected = await contents(pool);
  });
  await dumpEmbeddedDatabase(source, file);
});
afterAll(() => fs.rmSync(root, { recursive: true }));

test('a dump holds the public schema alone, and is private', () => {
  expect(fs.readFileSync(file, 'utf8')).toContain('CREATE TABLE games');
  expect(fs.readFileSync(file, 'utf8')).not.toMatch(/queue|left out/);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test('a dump of a busy database is of one moment, and leaves its clients as they were', () =>
  withPool(source, async (pool) => {
    const settings = () =>
      pool
        .query(`SELECT name, setting FROM pg_settings WHERE name NOT LIKE 'plpgsql.%'`)
        .then(({ rows }) => rows);
    const before = await settings();
    const text = `WITH debit AS (INSERT INTO debits VALUES (-1)) INSERT INTO credits VALUES (1)`;
    const transfer = () => pool.query({ name: 'transfer', text });
    await transfer();

    const busy = join(root, 'busy.sql');
    let dumping = true;
    const dump = dumpEmbeddedDatabase(source, busy).finally(() => (dumping = false));
    while (dumping) await transfer();
    await dump;
    await transfer();

    const count = (value) => fs.readFileSync(busy, 'utf8').split(`('${value}')`).length - 1;
    expect(count(1)).toBeGreaterThan(0);
    expect(count(-1)).toBe(count(1));
    expect(await settings()).toEqual(before);
  }));

test('a restore is all or nothing, exact, and refused where there are tables', () =>
  withPool(target, async (pool) => {
    const broken = join(root, 'broken.sql');
    fs.writeFileSync(broken, fs.readFileSync(file, 'utf8').replace('REFERENCES "user"', 'REFERENCES nobody'));
    await expect(restoreEmbeddedDatabase(target, broken)).rejects.toThrow('"nobody" does not exist');
    expect((await pool.query(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).rowCount).toBe(0);

    await restoreEmbeddedDatabase(target, file);
    expect(await contents(pool)).toEqual(expected);
    expect((await pool.query('SHOW row_security')).rows).toEqual([{ row_security: 'on' }]);
    await expect(restoreEmbeddedDatabase(target, file)).rejects.toThrow(`${target} already has tables`);
  }));

test('bad files and folders are refused by name, and nothing is made or replaced', async () => {
  const [nowhere, bad] = [join(root, 'nowhere'), join(root, 'bad.sql')];
  await expect(restoreEmbeddedDatabase(nowhere, bad)).rejects.toThrow(`Cannot restore ${bad}: ENOENT`);
  fs.writeFileSync(bad, fs.readFileSync(file).subarray(0, -100));
  await expect(restoreEmbeddedDatabase(nowhere, bad)).rejects.toThrow('cut short');
  fs.writeFileSync(bad, 'SELECT 1;');
  await expect(restoreEmbeddedDatabase(nowhere, bad)).rejects.toThrow(
    'not a file that `castellan dump` wrote',
  );
  await expect(dumpEmbeddedDatabase(nowhere, bad)).rejects.toThrow(`no embedded database in ${nowhere}`);
  expect(fs.existsSync(nowhere)).toBe(false);

  fs.mkdirSync(join(nowhere, 'postgres'), { recursive: true });
  await expect(dumpEmbeddedDatabase(nowhere, bad)).rejects.toThrow(`Cannot dump to ${bad}`);
  expect(fs.readFileSync(bad, 'utf8')).toBe('SELECT 1;');
  expect(fs.readdirSync(root).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

(process.env.TEST_DATABASE_URL ? describe : describe.skip)('on a Postgres server', () => {
  test('psql restores a dump exactly', async () => {
    const admin = new pg.Pool({ connectionString: process.env.TEST_DATABASE_URL });
    const url = new URL(process.env.TEST_DATABASE_URL);
    const name = `restored_${process.pid}`;
    url.pathname = name;
    await admin.query(`CREATE DATABASE ${name}`);
    const restored = new pg.Client(url.href);
    try {
      execFileSync(postgresProgram('psql'), ['-v', 'ON_ERROR_STOP=1', '-f', file, url.href]);
      await restored.connect();
      expect(await contents(restored)).toEqual(expected);
    } finally {
      await restored.end();
      await admin.query(`DROP DATABASE ${name}`);
      await admin.end();
    }
  });
});
