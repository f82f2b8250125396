import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock, DAY, MINUTE } from '../platform/clock.js';
import { Log } from '../platform/log.js';
import { Queues } from '../platform/queue/queues.js';
import { TOKEN_LIFETIME } from '../players/tokens.service.js';

const BATCH_ROWS = 1000;
const GUEST_GRACE = 7 * DAY;

/** What is no longer needed: `$1` is the time `age` ago. Games and deals are never removed. */
const STALE = [
  { table: 'hints', age: DAY, where: `"createdAt" < $1 AND status IN ('done', 'failed')` },
  { table: 'idempotency_keys', age: 0, where: '"expiresAt" <= $1' },
  { table: 'tokens', age: 0, where: '"expiresAt" <= $1' },
  { table: 'rate_counters', age: 0, where: '"resetsAt" <= $1' },
  { table: 'proofs', age: 30 * DAY, where: '"createdAt" < $1' },
];

const NEXT_PLAYERS = `SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT ${BATCH_ROWS}`;

// Use moves a token's expiry on, so the expiry tells when the guest was last here.
const IS_IDLE_GUEST = `kind = 'guest' AND "createdAt" < $1
  AND NOT EXISTS (SELECT FROM games WHERE "playerId" = players.id)
  AND NOT EXISTS (
    SELECT FROM tokens WHERE "playerId" = players.id AND "expiresAt" > $1 + interval '${TOKEN_LIFETIME} ms'
  )`;

/** Works in small batches, so that no lock is held long and requests get their turn in between. */
@Injectable()
export class CleanUp implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly queues: Queues,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.queues.schedule('clean-up', 30 * MINUTE, () => this.removeStaleRows());
    this.queues.schedule('clean-up-guests', DAY, () => this.removeIdleGuests());
  }

  async removeStaleRows(): Promise<void> {
    for (const { table, age, where } of STALE) {
      const batch = `SELECT ctid FROM ${table} WHERE ${where} LIMIT ${BATCH_ROWS} FOR UPDATE SKIP LOCKED`;
      const statement = `DELETE FROM ${table} WHERE ctid = ANY (ARRAY(${batch}))`;
      let rows = 0;
      for (let deleted = BATCH_ROWS; deleted === BATCH_ROWS; rows += deleted) {
        [, deleted] = await this.db.query<[unknown, number]>(statement, [this.clock.after(-age)]);
      }
      if (rows > 0) this.log.info('Cleaned up', { table, rows });
    }
  }

  /** No index can find these, so it walks all the players: searching for a batch could scan millions. */
  async removeIdleGuests(): Promise<void> {
    let rows = 0;
    for (let last = '00000000-0000-0000-0000-000000000000'; ;) {
      const ids = (await this.db.query<{ id: string }[]>(NEXT_PLAYERS, [last])).map(({ id }) => id);
      if (ids.length === 0) break;
      last = ids.at(-1)!;
      rows += await this.removeIfIdle(ids);
    }
    if (rows > 0) this.log.info('Cleaned up', { table: 'players', rows });
  }

  /** Looks again once it holds the locks: a game that was started meanwhile would be deleted with its player. */
  private removeIfIdle(ids: string[]): Promise<number> {
    const since = this.clock.after(-GUEST_GRACE);
    const idle = `FROM players WHERE id = ANY ($2) AND ${IS_IDLE_GUEST}`;
    return this.db.transaction(async (tx) => {
      const locked = await tx.query<{ id: string }[]>(`SELECT id ${idle} FOR UPDATE SKIP LOCKED`, [
        since,
        ids,
      ]);
      const [, deleted] = await tx.query<[unknown, number]>(`DELETE ${idle}`, [
        since,
        locked.map(({ id }) => id),
      ]);
      return deleted;
    });
  }
}
