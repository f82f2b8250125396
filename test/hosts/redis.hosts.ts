import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { freePort } from '../../bench/servers.js';
import { eventually } from '../support/processes.js';
import { startPostgres, startRedis } from '../support/servers.js';
import { startEndpoint, startTlsProxy } from './parts.js';
import { expectToWork, readiness, useProcesses } from './service.js';

const start = useProcesses();
const parts = [];
let DATABASE_URL;

beforeAll(async () => {
  parts.push(await startPostgres());
  DATABASE_URL = parts[0].url;
});
afterAll(() => Promise.all(parts.map((part) => part.stop())));

async function redisServer(args: string[] = []) {
  const server = await startRedis(args);
  parts.push(server);
  const send = async (command, ...values): Promise<any> => {
    const client = new Redis(server.url);
    return client.call(command, ...values).finally(() => client.disconnect());
  };
  return { ...server, port: new URL(server.url).port, send };
}

async function clusterNode() {
  const busPort = String(await freePort());
  return { ...(await redisServer(['--cluster-enabled', 'yes', '--cluster-port', busPort])), busPort };
}

/** Resolves to a node that holds every slot, and one that holds none. */
async function startCluster() {
  const nodes = [await clusterNode(), await clusterNode()];
  await nodes[0].send('CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
  await nodes[1].send('CLUSTER', 'MEET', '127.0.0.1', nodes[0].port, nodes[0].busPort);
  for (const node of nodes)
    await eventually(async () => (await node.send('CLUSTER', 'INFO')).includes('state:ok'));
  return nodes;
}

describe('in cluster mode', () => {
  let holder, other;
  beforeAll(async () => ([holder, other] = await startCluster()));

  test('jobs run on a single endpoint that holds every slot', async () => {
    await expectToWork((await start({ DATABASE_URL, REDIS_URL: holder.url })).nobody);
  });

  test('jobs run through any node with REDIS_CLUSTER', async () => {
    const { nobody, kill } = await start({ DATABASE_URL, REDIS_URL: other.url, REDIS_CLUSTER: 'true' });
    await expectToWork(nobody);
    expect(await kill()).toBe(0);
  });

  test('without it the server is not ready, and says what to set', async () => {
    const { nobody, log } = await start({ DATABASE_URL, REDIS_URL: other.url });
    expect(await readiness(nobody)).toBe(503);
    await eventually(() => log.some(({ error }) => error?.includes('REDIS_CLUSTER')));
  });
});

test('after a failover the server is not ready until its address leads to the new primary', async () => {
  const [old, promoted] = [await redisServer(), await redisServer()];
  const endpoint = await startEndpoint(old.url);
  parts.push(endpoint);
  const { nobody } = await start({ DATABASE_URL, REDIS_URL: endpoint.url });
  await expectToWork(nobody);

  await old.send('REPLICAOF', '127.0.0.1', promoted.port);
  for (let check = 0; check < 3; check++) expect(await readiness(nobody)).toBe(503);
  endpoint.pointAt(promoted.url);
  await eventually(async () => (await readiness(nobody)) === 200);
  await expectToWork(nobody);
});

test('a user without INFO, kept to our keys, runs jobs', async () => {
  const redis = await redisServer();
  await redis.send('ACL', 'SETUSER', 'app', 'on', '>secret', '~castellan:*', '+@all', '-@dangerous');
  const { nobody, log } = await start({ DATABASE_URL, REDIS_URL: redis.url.replace('//', '//app:secret@') });
  await expectToWork(nobody);
  expect(log.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('rediss:// names the server that it wants', async () => {
  const proxy = await startTlsProxy((await redisServer()).url);
  parts.push(proxy);
  const { nobody } = await start({
    DATABASE_URL,
    REDIS_URL: proxy.url,
    NODE_EXTRA_CA_CERTS: proxy.certificate,
  });
  await expectToWork(nobody);
  expect(proxy.serverNames).toEqual(new Set(['localhost']));
});

test("the image's health check passes without the queue, and fails without the server", async () => {
  const redis = await redisServer();
  const { nobody, url, kill } = await start({ DATABASE_URL, REDIS_URL: redis.url });
  const [, ...args] = JSON.parse(/HEALTHCHECK[^[]*(\[.*\])/.exec(readFileSync('Dockerfile', 'utf8'))[1]);
  const check = () => promisify(execFile)(process.execPath, args, { env: { PORT: new URL(url).port } });
  await redis.halt();
  expect(await readiness(nobody)).toBe(503);
  await check();
  await kill('SIGKILL');
  await expect(check()).rejects.toMatchObject({ code: 1 });
});
