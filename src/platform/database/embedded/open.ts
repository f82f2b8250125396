import { Socket } from 'node:net';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type pg from 'pg';
import { packagePath } from '../../package-path.js';
import { connectIfAlive, DIRECTORY_IN_USE, hasCode, ownerSocketPath, withSocketAddress } from './lock.js';
import { type FromThread, HEARTBEAT_MS, type ThreadSettings, type ToThread } from './messages.js';

export interface EmbeddedDatabase {
  /** For `pg.Client`, `pg.Pool`, TypeORM's `extra` and BullMQ's `connection`. */
  connection: pg.PoolConfig;
  /** End the clients first: any that are left are cut off, as when a server stops. */
  close(): Promise<void>;
}

export interface EmbeddedOptions extends Partial<Omit<ThreadSettings, 'dataDir'>> {
  /** Called if the database stops unasked. Every query fails from then on, and the lock is free. */
  onError?: (error: Error) => void;
  /** Called when the database turns read-only for want of disk space. It takes writes again once there is room. */
  onDiskFull?: (reason: string) => void;
}

const THREAD_ENTRY = packagePath('dist/src/platform/database/embedded/thread/main.js');

/**
 * Enough that Postgres refuses too deep a query before the thread's own stack runs out. Its check is blind to
 * the depth of JSON, for which this allows 100,000 levels: far more than JSON.stringify can write.
 */
const STACK_MB = 64;

/** How long a command that had to open the directory keeps it open for others that joined it meanwhile. */
const GUEST_GRACE_MS = 5_000;

/** Opens the database in `dataDir`, creating it if need be. Refuses if another process has it open. */
export function openEmbeddedDatabase(
  dataDir: string,
  options: EmbeddedOptions = {},
): Promise<EmbeddedDatabase> {
  return startThread(resolve(dataDir), options, 0);
}

/** Reaches the database through the process that has it open, or opens it if there is none. */
export async function joinEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  const directory = resolve(dataDir);
  for (;;) {
    const path = ownerSocketPath(directory);
    // Held until close, so that the owner knows of this guest before its first query.
    const presence = path && (await connectIfAlive(path));
    if (presence) {
      presence.unref();
      return { connection: connectionTo(directory), close: () => Promise.resolve(void presence.destroy()) };
    }
    try {
      return await startThread(directory, {}, GUEST_GRACE_MS);
    } catch (error) {
      if (!hasCode(error, DIRECTORY_IN_USE)) throw error;
    }
  }
}

function startThread(dataDir: string, options: EmbeddedOptions, graceMs: number): Promise<EmbeddedDatabase> {
  const { onError, onDiskFull, stallLimitMs = 10_000, maintenanceIntervalMs = 60_000 } = options;
  const workerData: ThreadSettings = { dataDir, stallLimitMs, maintenanceIntervalMs };
  const thread = new Worker(THREAD_ENTRY, {
    workerData,
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MB },
  });
  const tell = (message: ToThread): void => thread.postMessage(message);
  const heartbeat = setInterval(
    () => tell({ type: 'heartbeat', sentAt: process.hrtime.bigint() }),
    HEARTBEAT_MS,
  );

  let state: 'starting' | 'open' | 'closing' | 'stopped' = 'starting';
  let failure: { message: string; code?: string } | undefined;
  const explain = (what: string): Error => {
    const message = `The embedded database in ${dataDir} ${what}: ${failure?.message ?? 'its thread ended.'}`;
    return Object.assign(new Error(message), { code: failure?.code });
  };
  const exited = new Promise((done) => thread.once('exit', done));

  async function close(): Promise<void> {
    const wasOpen = state === 'open';
    if (wasOpen) {
      state = 'closing';
      tell({ type: 'close', graceMs });
    }
    await exited;
    if (wasOpen && failure) throw explain('did not close cleanly');
  }

  return new Promise((opened, refused) => {
    thread.on('error', (error: Error) => (failure ??= error));
    thread.on('message', (message: FromThread) => {
      if (message.type === 'failed') return void (failure ??= message);
      if (message.type === 'diskFull') return onDiskFull?.(message.reason);
      state = 'open';
      opened({ connection: connectionTo(dataDir), close });
    });
    thread.on('exit', () => {
      clearInterval(heartbeat);
      const interrupted = state;
      state = 'stopped';
      if (interrupted === 'starting') refused(explain('cannot be opened'));
      if (interrupted === 'open') onError?.(explain('has stopped'));
    });
  });
}

function connectionTo(dataDir: string): pg.PoolConfig {
  // All are given so that PGHOST, PGSSLMODE and their like, meant for some server, are not consulted.
  return {
    host: 'embedded',
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => socketToOwner(dataDir),
  };
}

/** Ignores the address that pg asks for. The owner is looked up anew, so a guest outlives its restart. */
function socketToOwner(dataDir: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => {
    const path = ownerSocketPath(dataDir);
    if (path) return withSocketAddress(path, (address) => connect(address));
    const error = new Error(`The embedded database in ${dataDir} is not running.`);
    return socket.destroy(Object.assign(error, { code: 'ECONNREFUSED' }));
  };
  return socket;
}
