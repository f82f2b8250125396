import pg from 'pg';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { SECOND } from '../clock.js';
import type { Log } from '../log.js';
import type { Settings } from '../settings.js';
import { within } from '../timeout.js';
import { joinEmbeddedDatabase, openEmbeddedDatabase } from './embedded/index.js';
import { poolOf } from './statements.js';

export type Entities = DataSourceOptions['entities'];

/** The way to a database, whether a server or the embedded one. */
export interface DatabaseAccess {
  connection: pg.PoolConfig;
  close(): Promise<void>;
}

const CONNECT_TIMEOUT = 4 * SECOND;
const LONGEST_LEASE = 8 * SECOND;
/** The server's side of a lease: it frees the locks of a process that was cut off and cannot say so. */
const SERVER_LIMITS = {
  statement_timeout: LONGEST_LEASE + 2 * SECOND,
  idle_in_transaction_session_timeout: LONGEST_LEASE + 2 * SECOND,
};

/** A server owns its embedded database. Other commands join the server's, if one is running. */
export async function accessDatabase(
  settings: Settings,
  role: 'own' | 'join',
  log?: Log,
): Promise<DatabaseAccess> {
  if (settings.DATABASE_URL) {
    // Given a bare space, pg encodes the whole URL again, and so changes a password that was encoded already.
    const connectionString = settings.DATABASE_URL.replaceAll(' ', '%20');
    const timeouts = {
      connectionTimeoutMillis: CONNECT_TIMEOUT,
      // The system's default would take two hours to notice that a listening connection's server has vanished.
      keepAlive: true,
      keepAliveInitialDelayMillis: 10 * SECOND,
    };
    return { connection: { connectionString, ...timeouts }, close: async () => {} };
  }
  if (role === 'join') return joinEmbeddedDatabase(settings.DATA_DIR);
  return openEmbeddedDatabase(settings.DATA_DIR, {
    onDiskFull: (reason) => log?.warn('The embedded database refuses writes', reason),
    onError: (error) => {
      // Nothing in this process can bring it back, and a new start recovers from the write-ahead log.
      console.error(`The embedded database stopped: ${error.message}`);
      process.exit(1);
    },
  });
}

/** The pool that the services use. */
export async function openDataSource(
  settings: Settings,
  connection: pg.PoolConfig,
  entities: Entities,
): Promise<DataSource> {
  const pool = { ...connection, max: settings.DATABASE_POOL_SIZE };
  if (!settings.DATABASE_URL) return createDataSource(pool, entities).initialize();
  const dataSource = await createDataSource(withSessionSettings(pool, SERVER_LIMITS), entities).initialize();
  limitLeases(dataSource);
  return dataSource;
}

/** By `SET` on each new connection, because PgBouncer refuses settings that come as start-up parameters. */
export function withSessionSettings(
  pool: pg.PoolConfig,
  values: Record<string, string | number>,
): pg.PoolConfig {
  const statements = Object.entries(values).map(([name, value]) => `SET ${name} = ${value};`);
  const onConnect = (client: pg.ClientBase): Promise<unknown> =>
    // The pool has no error listener on the client yet, and a pooler that is full leaves a query waiting.
    within(CONNECT_TIMEOUT, client.on('error', () => {}).query(statements.join(''))).catch(
      (cause: unknown) => {
        throw new Error('Connection terminated before its first answer.', { cause });
      },
    );
  // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, which its types leave out.
  return { ...pool, onConnect };
}

export function createDataSource(connection: pg.PoolConfig, entities: Entities): DataSource {
  return new DataSource({
    type: 'postgres',
    driver: pg,
    extra: connection,
    entities,
    migrations: MIGRATIONS,
    installExtensions: false,
    // The pool replaces a lost idle connection by itself, and a busy one fails its own query.
    poolErrorHandler: () => {},
  });
}

/**
 * Cuts any connection that is held too long, so that a frozen server gives errors instead of hangs.
 * pg's own query timeout would hand the connection back to the pool with its transaction still open.
 */
function limitLeases(dataSource: DataSource): void {
  const pool = poolOf(dataSource);
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const cut = (): void => void (client as unknown as pg.Client).connection.stream.destroy();
    deadlines.set(client, setTimeout(cut, LONGEST_LEASE));
  });
  pool.on('release', (_error, client) => clearTimeout(deadlines.get(client)));
}
