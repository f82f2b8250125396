import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import { packagePath } from '../../src/platform/package-path.js';
import { startPostgres, startRedis } from './servers.js';

// These variables are the sign that the servers' programs are installed.
const withPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;
const withRedis = process.env.TEST_REDIS_URL ? describe : describe.skip;
const WITH_SERVERS = packagePath('scripts/with-servers.js');

async function ask(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

withPostgres('a throw-away Postgres', () => {
  test('keeps its data across a halt, and leaves nothing when stopped', async () => {
    const server = await startPostgres();
    const [{ data_directory }] = await ask(server.url, 'SHOW data_directory');
    await ask(server.url, 'CREATE TABLE kept AS SELECT 7 AS n');

    await server.halt();
    await expect(ask(server.url, 'SELECT')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    await server.resume();
    expect(await ask(server.url, 'TABLE kept')).toEqual([{ n: 7 }]);
    expect(await ask(server.url, 'SHOW max_connections')).toEqual([{ max_connections: '300' }]);

    await server.stop();
    expect(existsSync(data_directory)).toBe(false);
  });

  test("with-servers passes on its command's exit code", () => {
    const command = ['sh', '-c', 'echo $TEST_DATABASE_URL; exit 7'];
    const { status, stdout } = spawnSync(process.execPath, [WITH_SERVERS, ...command], { encoding: 'utf8' });
    expect(status).toBe(7);
    expect(stdout).toMatch(/^postgres:/);
    expect(stdout).not.toContain(process.env.TEST_DATABASE_URL);
  });

  test('is cleaned up even when its starter is killed', async () => {
    const starter = spawn(process.execPath, [WITH_SERVERS, 'sh', '-c', 'echo $TEST_DATABASE_URL; read _']);
    const url = String(await once(starter.stdout, 'data')).trim();
    const [{ data_directory }] = await ask(url, 'SHOW data_directory');

    starter.kill('SIGKILL');
    starter.stdin.end();
    while (existsSync(data_directory)) await sleep(50);
    await expect(ask(url, 'SELECT')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
  });
});

withRedis('a throw-away Redis', () => {
  test('comes back empty on the same port', async () => {
    const server = await startRedis();
    const redis = new Redis(server.url).on('error', () => {});
    await redis.set('lost', '1');
    await server.restart();
    expect(await redis.get('lost')).toBeNull();
    redis.disconnect();
    await server.stop();
  });
});
