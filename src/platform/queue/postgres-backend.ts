import { createPostgresBackend, DEFAULT_SCHEMA, Queue, type Worker } from 'bullmq';
import pg from 'pg';
import { SECOND } from '../clock.js';
import { withSessionSettings } from '../database/database.js';
import { type OnError, PausingWorker, type QueueBackend } from './backend.js';

/** An upgrade can add tables that the role has no grant on, and then no job runs. */
const MAY_WRITE_QUEUE = `
  SELECT bool_and(has_table_privilege(oid, 'INSERT') AND has_table_privilege(oid, 'UPDATE')) AS allowed
  FROM pg_class WHERE relnamespace = '${DEFAULT_SCHEMA}'::regnamespace AND relkind = 'r'`;

export async function postgresBackend(database: pg.PoolConfig, onError: OnError): Promise<QueueBackend> {
  const isEmbedded = !database.connectionString;
  const options = withSessionSettings(database, {
    search_path: DEFAULT_SCHEMA,
    // What the queue loses in a crash is enqueued again, so it need not wait for the disk. On the embedded
    // database this setting would apply to every connection.
    ...(!isEmbedded && { synchronous_commit: 'off' }),
  });
  function openPool(max: number): pg.Pool {
    // Without the timeout, a worker would wait for ever on a server that vanished in the middle of a query.
    const pool = new pg.Pool({ ...options, max, query_timeout: 30 * SECOND });
    pool.on('connect', (client) => client.on('error', onError));
    return pool.setMaxListeners(0).on('error', onError);
  }
  // Each worker keeps one connection for listening. The probe has its own, since a busy queue is not a broken one.
  const [connection, probe] = [openPool(9), openPool(1)];

  // BullMQ never retries a first contact that failed, so that has to fail the start.
  async function contacted<Party>(party: Queue | Worker): Promise<Party> {
    (party as Queue).on('error', onError);
    await party.waitUntilReady();
    return party as Party;
  }

  return {
    queue: (name) => contacted(new Queue(name, { connection }, createPostgresBackend) as never),
    worker: (name, processor, tuning) =>
      contacted(
        new PausingWorker(
          name,
          processor,
          { ...tuning, connection } as never,
          createPostgresBackend as never,
        ),
      ),
    ping: async () => {
      const { rows } = await probe.query(MAY_WRITE_QUEUE);
      if (!rows[0].allowed) throw new Error(`This role may not write to the schema ${DEFAULT_SCHEMA}.`);
    },
    close: () => probe.end().then(() => connection.end()),
  };
}
