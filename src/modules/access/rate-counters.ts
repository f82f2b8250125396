import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThanOrEqual } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { Clock, MINUTE, SECOND } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import { Log } from '../../platform/log.js';
import { RateCounterEntity } from './rate-counter.entity.js';
import { counterKey, type Rate } from './rates.js';

export type Counter = RateCounterEntity;

/** This process's view of a counter. `count` includes `unshared`. */
export interface LocalCounter extends Counter {
  unshared: number;
  usedAt: number;
}

const SHARE_EVERY = SECOND;
const FORGET_AFTER = MINUTE;

// TypeORM's upsert cannot add to a column. The order keeps two servers from deadlocking on each other's rows.
const addCounts = statement<Counter, { counters: string; now: Date }>(`
  INSERT INTO rate_counters AS c SELECT * FROM json_populate_recordset(null::rate_counters, :counters) ORDER BY key
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN c."resetsAt" <= :now THEN excluded.count ELSE c.count + excluded.count END,
    "resetsAt" = CASE WHEN c."resetsAt" <= :now THEN excluded."resetsAt" ELSE c."resetsAt" END
  RETURNING key, count, "resetsAt"`);

/** Counts in fixed windows that begin at first use, kept in the database so that all servers share them. */
@Injectable()
export class RateCounters implements OnModuleInit, OnModuleDestroy {
  private readonly local = new Map<string, LocalCounter>();
  private timer?: NodeJS.Timeout;
  private sharing?: Promise<void>;

  constructor(
    private readonly db: DataSource,
    private readonly chores: Chores,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(RateCounterEntity, (now) => ({ resetsAt: LessThanOrEqual(now) }));
    this.timer = setInterval(() => void this.share(), SHARE_EVERY).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.share();
  }

  /** Adds one in the database, so the result is exact. */
  async increment(tx: EntityManager, key: string, window: number): Promise<Counter> {
    const [counter] = await this.add(tx, [{ key, count: 1, resetsAt: this.clock.after(window) }]);
    return counter;
  }

  /** Costs no query. What other servers have counted shows up to a second after this one has used the counter. */
  localCounter(rate: Rate, subject: string, window: number): LocalCounter {
    // By the plain name, so that a counter's key is hashed once and not at each use.
    const name = `${rate} ${subject}`;
    let counter = this.local.get(name);
    if (!counter || counter.resetsAt <= this.clock.now()) {
      const key = counterKey(rate, subject);
      counter = { key, count: 0, unshared: 0, resetsAt: this.clock.after(window), usedAt: 0 };
      this.local.set(name, counter);
    }
    counter.usedAt = performance.now();
    return counter;
  }

  /** Adds this process's counts to the database's, and learns the totals. Never rejects. */
  share(): Promise<void> {
    return (this.sharing ??= this.exchange()
      .catch((error) => this.log.warn('Could not share the rate counts', error))
      .finally(() => (this.sharing = undefined)));
  }

  private async exchange(): Promise<void> {
    const now = this.clock.now();
    const sent = new Map<string, { counter: LocalCounter; count: number }>();
    for (const [name, counter] of this.local) {
      if (counter.resetsAt <= now) this.local.delete(name);
      else if (counter.unshared > 0) sent.set(counter.key, { counter, count: counter.unshared });
      else if (performance.now() - counter.usedAt > FORGET_AFTER) this.local.delete(name);
    }
    if (sent.size === 0) return;

    const rows = [...sent].map(([key, { counter, count }]) => ({ key, count, resetsAt: counter.resetsAt }));
    for (const total of await this.add(this.db.manager, rows)) {
      const { counter, count } = sent.get(total.key)!;
      counter.unshared -= count;
      counter.count = total.count + counter.unshared;
      counter.resetsAt = total.resetsAt;
    }
  }

  private add(tx: EntityManager, counters: Counter[]): Promise<Counter[]> {
    return addCounts(tx, { counters: JSON.stringify(counters), now: this.clock.now() });
  }
}
