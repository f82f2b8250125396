import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock, DAY, MINUTE } from '../platform/clock.js';
import { Log } from '../platform/log.js';
import { Queues } from '../platform/queue/queues.js';

const BATCH_ROWS = 1000;

/** What is no longer needed: `$1` is the time `age` ago. Games and deals are never removed. */
const STALE = [
  { table: 'hints', age: DAY, where: `"createdAt" < $1 AND status IN ('done', 'failed')` },
  { table: 'idempotency_keys', age: 0, where: '"expiresAt" <= $1' },
  { table: 'tokens', age: 0, where: '"expiresAt" <= $1' },
  { table: 'rate_counters', age: 0, where: '"resetsAt" <= $1' },
  { table: 'proofs', age: 30 * DAY, where: '"createdAt" < $1' },
];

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
}
