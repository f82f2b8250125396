import { randomInt } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { SolverPool, type Urgency } from '../analysis/solver-pool.js';
import { DealEntity } from '../deals/deal.entity.js';
import { DealPool } from '../deals/deal-pool.js';
import { analysisColumns, type NewDeal, newDeal } from '../deals/deal-rows.js';
import type { DealRow } from '../deals/deals.dto.js';
import { layOut, shuffle, VARIANT_IDS, type VariantId, VARIANTS } from '../engine/index.js';
import { Clock, HOUR } from '../platform/clock.js';
import { unavailable } from '../platform/errors/api-error.js';
import { Notifications } from '../platform/notifications.js';
import { LIMITS } from '../platform/limits.js';
import { Queues } from '../platform/queue/queues.js';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { addDays, datesInProgress } from '../sites/calendar.js';

interface Edition {
  variant: VariantId;
  dailyDate: string;
}

/** Finds each daily board, ahead of time or on demand. Of two published at once, the first stands. */
@Injectable()
export class DailyPublisher implements OnModuleInit {
  /** A published board never changes, and there is only one a variant each day, so none is ever evicted. */
  private readonly published = new Map<string, DealRow>();

  constructor(
    private readonly db: DataSource,
    private readonly pool: DealPool,
    private readonly solver: SolverPool,
    private readonly queues: Queues,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.queues.schedule('publish-dailies', HOUR, () => this.publishAhead());
    this.queues.consume<Edition>('daily', this.solver.size, ({ data }) => this.publish(data, 'deal'));
  }

  async obtain(caller: Caller, edition: Edition): Promise<DealRow> {
    const name = nameOf(edition);
    const cached = this.published.get(name);
    if (cached) return cached;

    let isOrdered = false;
    const findOrOrder = async (): Promise<DealRow | null> => {
      const row = await this.db.manager.findOneBy(DealEntity, edition);
      if (row) return row;
      if (!isOrdered) await this.rates.charge(caller, 'solver');
      isOrdered = true;
      void this.queues.enqueue('daily', name, edition);
      return null;
    };
    const deal = await this.notifications.waitFor(`daily:${name}`, LIMITS.waitSeconds, findOrOrder, Boolean);
    if (!deal) throw unavailable('That daily board is still being found. Try again shortly.');
    this.published.set(name, deal);
    return deal;
  }

  /** Every date that is today somewhere, and the next. */
  private async publishAhead(): Promise<void> {
    const { earliest, latest } = datesInProgress(this.clock.now());
    for (let dailyDate = earliest; dailyDate <= addDays(latest, 1); dailyDate = addDays(dailyDate, 1)) {
      for (const variant of VARIANT_IDS) await this.publish({ variant, dailyDate }, 'background');
    }
  }

  private async publish(edition: Edition, urgency: Urgency): Promise<void> {
    if (await this.db.manager.existsBy(DealEntity, edition)) return;
    const { variant } = edition;
    // No deal number: there are few enough of those to search through in advance.
    const candidate = (): NewDeal => newDeal(variant, layOut(VARIANTS[variant], shuffle(randomInt)));
    const { appraisal, ...deal } = await this.pool.findWinnable(candidate, urgency);
    const row = { ...deal, ...edition, ...analysisColumns(appraisal) };
    await this.db.transaction(async (tx) => {
      await tx.createQueryBuilder().insert().into(DealEntity).values(row).orIgnore().execute();
      await this.notifications.publish(tx, `daily:${nameOf(edition)}`);
    });
  }
}

function nameOf({ variant, dailyDate }: Edition): string {
  return `${variant}-${dailyDate}`;
}
