import pg from 'pg';
import { SECOND } from '../clock.js';
import { within } from '../timeout.js';

const TIMEOUT = 2 * SECOND;

/** Checks the database on a connection of its own, so that a server whose pool is merely busy stays ready. */
export class DatabaseProbe {
  private readonly pool: pg.Pool;
  private answer?: Promise<boolean>;

  constructor(connection: pg.PoolConfig) {
    this.pool = new pg.Pool({ ...connection, max: 1, min: 1, query_timeout: TIMEOUT });
    // The pool replaces a lost connection by itself.
    this.pool.on('error', () => {});
  }

  /** Rejects if the database is out of reach. Checks that overlap share one query. */
  isReadOnly(): Promise<boolean> {
    this.answer ??= this.pool
      .query('SHOW transaction_read_only')
      .then(({ rows }) => rows[0].transaction_read_only === 'on')
      .finally(() => (this.answer = undefined));
    return within(TIMEOUT, this.answer);
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
