import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, Queue, setDefaultBackendFactory, Worker } from 'bullmq';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { joinEmbeddedDatabase, openEmbeddedDatabase } from './index.js';

const STALL_LIMIT_MS = 1_000;
const dataDir = mkdtempSync(join(tmpdir(), 'castellan-'));
let database, pool, clients;

async function connect(config = {}) {
  const client = new pg.Client({ ...database.connection, ...config });
  clients.push(client);
  await client.connect();
  return client;
}

const column = async (client, sql) => (await client.query({ text: sql, rowMode: 'array' })).rows.flat();

beforeAll(async () => {
  database = await openEmbeddedDatabase(dataDir, { stallLimitMs: STALL_LIMIT_MS });
  pool = new pg.Pool(database.connection);
  await pool.query('CREATE TABLE numbers (n int PRIMARY KEY)');
});
beforeEach(async () => {
  clients = [];
  await pool.query('DELETE FROM numbers');
});
afterEach(() => Promise.all(clients.map((client) => client.end())));
afterAll(async () => {
  await pool.end();
  await database.close();
  rmSync(dataDir, { recursive: true });
});

describe('sharing the session', () => {
  test('transactions never interleave', async () => {
    await pool.query('INSERT INTO numbers VALUES (0)');
    const increment = async () => {
      const client = await pool.connect();
      await client.query('BEGIN');
      const [n] = await column(client, 'TABLE numbers');
      await client.query('UPDATE numbers SET n = $1', [n + 1]);
      await client.query('COMMIT');
      client.release();
    };
    await Promise.all(Array.from({ length: 50 }, increment));
    expect(await column(pool, 'TABLE numbers')).toEqual([50]);
  });

  test('waiting connections are served in the order they asked', async () => {
    const [holder, ...waiters] = await Promise.all(Array.from({ length: 4 }, () => connect()));
    await holder.query('BEGIN');
    const turns = [];
    for (const waiter of waiters.reverse()) {
      turns.push(column(waiter, 'INSERT INTO numbers SELECT count(*) FROM numbers RETURNING n'));
      await holder.query('SELECT');
      await holder.query('SELECT');
    }
    await holder.query('COMMIT');
    expect((await Promise.all(turns)).flat()).toEqual([0, 1, 2]);
  });

  test('each error and each answer goes to the query that earned it', async () => {
    const queries = Array.from({ length: 1_500 }, (_, n) =>
      pool.query('SELECT $1::int / $2 AS n', [n, n % 2]),
    );
    const outcomes = await Promise.all(
      queries.map((q) => q.then(({ rows }) => rows[0].n).catch((e) => e.code)),
    );
    expect(outcomes).toEqual(outcomes.map((_, n) => (n % 2 ? n : '22012')));
  });

  test('a failed statement aborts its transaction, and a savepoint rescues it', async () => {
    const client = await connect();
    await client.query('BEGIN; INSERT INTO numbers VALUES (1); SAVEPOINT before');
    await expect(client.query('INSERT INTO numbers VALUES ($1)', [1])).rejects.toMatchObject({
      code: '23505',
    });
    await expect(client.query('SELECT $1::int', [1])).rejects.toMatchObject({ code: '25P02' });
    await client.query('ROLLBACK TO before; COMMIT');
    expect(await column(pool, 'TABLE numbers')).toEqual([1]);
  });

  test('large values and results read a page at a time arrive whole', async () => {
    const text = '♠'.repeat(1_000_000);
    expect((await pool.query('SELECT $1::text AS text', [text])).rows[0].text === text).toBe(true);
    expect((await pool.query({ text: 'SELECT generate_series(1, 25)', rows: 10 })).rows).toHaveLength(25);
  });

  test('deep nesting is an error, not a crash', async () => {
    await expect(pool.query(`SELECT 1${'+1'.repeat(50_000)}`)).rejects.toThrow('stack depth limit');
    await expect(pool.query('SELECT $1::jsonb', ['['.repeat(100_000)])).rejects.toThrow(
      'invalid input syntax',
    );
    expect(await column(pool, 'SELECT 1')).toEqual([1]);
  });

  test('each connection keeps its own search_path', async () => {
    const [started, changed] = [await connect({ options: '-c search_path="other"' }), await connect()];
    await changed.query('SET search_path = changed');
    for (let round = 0; round < 2; round++) {
      expect(await column(pool, 'SHOW search_path')).toEqual(['public']);
      expect(await column(started, 'SHOW search_path')).toEqual(['"other"']);
      expect(await column(changed, 'SHOW search_path')).toEqual(['changed']);
    }
  });

  test('prepared statements of one name do not collide, and go with their connection', async () => {
    const [first, second] = [await connect(), await connect()];
    for (let round = 0; round < 2; round++) {
      expect((await first.query({ name: 'same', text: 'SELECT 1 AS n' })).rows).toEqual([{ n: 1 }]);
      expect((await second.query({ name: 'same', text: 'SELECT 2 AS n' })).rows).toEqual([{ n: 2 }]);
    }
    await first.end();
    const left = () => column(second, 'SELECT statement FROM pg_prepared_statements');
    while ((await left()).length > 1) await sleep(10);
    expect(await left()).toEqual(['SELECT 2 AS n']);
  });

  test("a destroyed connection's transaction is rolled back", async () => {
    const client = (await connect()).on('error', () => {});
    await client.query('BEGIN; INSERT INTO numbers VALUES (1)');
    client.connection.stream.destroy();
    expect(await column(pool, 'TABLE numbers')).toEqual([]);
  });
});

describe('notifications', () => {
  async function listener(sql, config = {}) {
    const client = await connect(config);
    const heard = [];
    client.on('notification', ({ channel, payload }) => heard.push(`${channel}:${payload}`));
    await client.query(sql);
    return { client, heard: () => client.query('SELECT').then(() => heard) };
  }

  test('reach subscribers only, guests included, and only on commit', async () => {
    const guest = await joinEmbeddedDatabase(dataDir);
    const plain = await listener('-- LISTEN other;\nLISTEN Games;', guest.connection);
    const quoted = await listener('LISTEN "Games"; LISTEN other');
    const sender = await listener('SELECT');

    await sender.client.query(`BEGIN; NOTIFY games, 'undone'; ROLLBACK`);
    await sender.client.query(`SELECT pg_notify('games', $1), pg_notify('Games', $2)`, ['a', 'b']);
    await sender.client.query(`NOTIFY other, 'c'`);

    expect(await plain.heard()).toEqual(['games:a']);
    expect(await quoted.heard()).toEqual(['Games:b', 'other:c']);
    expect(await sender.heard()).toEqual([]);
    await guest.close();
  });

  test.each(['UNLISTEN games', 'UNLISTEN *'])('%s stops its sender alone', async (unlisten) => {
    const [leaver, stayer] = [await listener('LISTEN games'), await listener('LISTEN games')];
    await leaver.client.query(unlisten);
    await pool.query(`NOTIFY games, 'a'`);
    expect([await leaver.heard(), await stayer.heard()]).toEqual([[], ['games:a']]);
  });
});

describe('a transaction that keeps others waiting', () => {
  test('fails loudly, and whole, when it awaits a second connection', async () => {
    const source = await new DataSource({ type: 'postgres', extra: database.connection }).initialize();
    const deadlock = source.transaction(async (transaction) => {
      await transaction.query('INSERT INTO numbers VALUES (1)');
      await source.query('SELECT');
      await transaction.query('INSERT INTO numbers VALUES (2)');
    });
    await expect(deadlock).rejects.toThrow('must not await a second connection');

    await source.transaction((transaction) => transaction.query('INSERT INTO numbers VALUES ($1)', [3]));
    expect(await source.query('TABLE numbers')).toEqual([{ n: 3 }]);
    await source.destroy();
  });

  test('is left alone through a slow query and a blocked event loop', async () => {
    const client = await connect();
    await client.query('BEGIN; INSERT INTO numbers VALUES (1)');
    const waiting = column(pool, 'TABLE numbers');
    await sleep(20);

    await client.query('SELECT pg_sleep($1)', [(1.3 * STALL_LIMIT_MS) / 1_000]);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1.3 * STALL_LIMIT_MS);
    await client.query('COMMIT');
    expect(await waiting).toEqual([1]);
  });
});

describe('BullMQ', () => {
  let connection;
  beforeAll(() => {
    setDefaultBackendFactory(createPostgresBackend);
    connection = { ...database.connection, migrate: true };
  });

  test('runs jobs by priority, and a notification wakes an idle worker', async () => {
    const queue = new Queue('jobs', { connection });
    for (const priority of [3, 1, 2]) await queue.add(`priority ${priority}`, {}, { priority });
    const done = [];
    // Polling this seldom, only a notification can start the last job before the test times out.
    const worker = new Worker('jobs', async (job) => done.push(job.name), { connection, drainDelay: 600 });
    await once(worker, 'drained');
    await Promise.all([once(worker, 'completed'), queue.add('late', {})]);

    expect(done).toEqual(['priority 1', 'priority 2', 'priority 3', 'late']);
    await Promise.all([worker.close(), queue.close()]);
  });

  test('repeats a scheduled job', async () => {
    const queue = new Queue('scheduled', { connection });
    await queue.upsertJobScheduler('tick', { every: 100, limit: 3 });
    const ids = new Set();
    const worker = new Worker('scheduled', async (job) => void ids.add(job.id), { connection });
    while ((await queue.getCompletedCount()) < 3) await sleep(20);

    expect(ids.size).toBe(3);
    await Promise.all([worker.close(), queue.close()]);
  });
});
