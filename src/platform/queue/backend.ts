import { once } from 'node:events';
import {
  createPostgresBackend,
  DEFAULT_SCHEMA,
  type Processor,
  Queue,
  runMigrations,
  Worker,
  type WorkerOptions,
} from 'bullmq';
import { Redis } from 'ioredis';
import pg from 'pg';
import { SECOND } from '../clock.js';
import { within } from '../timeout.js';

export type WorkerTuning = Omit<WorkerOptions, 'connection'>;

type OnError = (error: Error) => void;

/** BullMQ on Redis or on Postgres. Past this point the two look the same. */
export interface QueueBackend {
  queue(name: string): Promise<Queue>;
  worker(name: string, processor: Processor, tuning: WorkerTuning): Promise<Worker>;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

/** Opens whether or not Redis is up: games can be played without it. */
export async function redisBackend(url: string, onError: OnError): Promise<QueueBackend> {
  const retryStrategy = (): number => SECOND / 2;
  const prefix = 'castellan';

  // A producer fails at once while Redis is away, so that nothing piles up in memory.
  const producer = new Redis(url, { retryStrategy, enableOfflineQueue: false }).on('error', onError);
  const producing = { connection: producer, prefix, skipWaitingForReady: true, skipVersionCheck: true };
  await within(2 * SECOND, once(producer, 'ready')).catch(onError);

  // A worker waits for it to come back.
  const working = { connection: { url, retryStrategy, maxRetriesPerRequest: null }, prefix };
  return {
    queue: async (name) => new Queue(name, producing).on('error', onError),
    worker: async (name, processor, tuning) =>
      new Worker(name, processor, { ...tuning, ...working }).on('error', onError),
    ping: () => producer.ping(),
    close: async () => producer.disconnect(),
  };
}

export async function postgresBackend(database: pg.PoolConfig, onError: OnError): Promise<QueueBackend> {
  const connection = new pg.Pool({
    // The queue only wakes workers, and what it loses in a crash is enqueued again, so it need not wait for the disk.
    ...withOptions(database, `-c search_path=${DEFAULT_SCHEMA} -c synchronous_commit=off`),
    // Each worker keeps one of these connections for listening.
    max: 10,
    // Without it, a worker would wait for ever on a server that vanished in the middle of a query.
    query_timeout: 30 * SECOND,
  });
  connection.setMaxListeners(0).on('error', onError);
  connection.on('connect', (client) => client.on('error', onError));

  // BullMQ never retries a first contact that failed, so that has to fail the start.
  async function contacted<Party>(party: Queue | Worker): Promise<Party> {
    (party as Queue).on('error', onError);
    await party.waitUntilReady();
    return party as Party;
  }

  const client = await connection.connect();
  await runMigrations(client, DEFAULT_SCHEMA).finally(() => client.release());
  return {
    queue: (name) => contacted(new Queue(name, { connection }, createPostgresBackend) as never),
    worker: (name, processor, tuning) =>
      contacted(new Worker(name, processor, { ...tuning, connection }, createPostgresBackend) as never),
    ping: () => connection.query('SELECT 1'),
    close: () => connection.end(),
  };
}

/** pg lets the `options` of a URL replace those given beside it, so ours are added to the URL's own. */
function withOptions(database: pg.PoolConfig, options: string): pg.PoolConfig {
  const connectionString = database.connectionString?.replace(
    /[?&]options=[^&]*/,
    (given) => given + encodeURIComponent(` ${options}`),
  );
  return { ...database, connectionString, options };
}
