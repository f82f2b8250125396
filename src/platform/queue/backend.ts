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

export type WorkerTuning = Omit<WorkerOptions, 'connection'>;

/** BullMQ on Redis or on Postgres. Past this point the two look the same. */
export interface QueueBackend {
  queue(name: string): Queue;
  worker(name: string, processor: Processor, tuning: WorkerTuning): Worker;
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

export function redisBackend(url: string, onError: (error: Error) => void): QueueBackend {
  const retryStrategy = (): number => SECOND / 2;
  // A producer fails at once while Redis is away; a worker waits for it to come back.
  const producer = new Redis(url, { retryStrategy, enableOfflineQueue: false }).on('error', onError);
  const connection = { url, retryStrategy, maxRetriesPerRequest: null };
  const prefix = 'castellan';
  return {
    queue: (name) => new Queue(name, { connection: producer, prefix }),
    worker: (name, processor, tuning) => new Worker(name, processor, { ...tuning, connection, prefix }),
    ping: () => producer.ping(),
    close: async () => producer.disconnect(),
  };
}

export async function postgresBackend(
  database: pg.PoolConfig,
  onError: (error: Error) => void,
): Promise<QueueBackend> {
  // The queue only wakes workers, and what it loses in a crash is enqueued again, so it need not wait for the disk.
  const options = `-c search_path=${DEFAULT_SCHEMA} -c synchronous_commit=off`;
  // Each worker keeps one of these connections for listening.
  const connection = new pg.Pool({ ...database, options, max: 10 }).on('error', onError);
  connection.setMaxListeners(0).on('connect', (client) => client.on('error', onError));

  const client = await connection.connect();
  await runMigrations(client, DEFAULT_SCHEMA).finally(() => client.release());
  return {
    queue: (name) => new Queue(name, { connection }, createPostgresBackend) as unknown as Queue,
    worker: (name, processor, tuning) =>
      new Worker(name, processor, { ...tuning, connection }, createPostgresBackend) as unknown as Worker,
    ping: () => connection.query('SELECT 1'),
    close: () => connection.end(),
  };
}
