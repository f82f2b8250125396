import { randomInt } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { DealEntity } from '../deals/deal.entity.js';
import { findWinnable } from '../deals/deal-finder.js';
import { analysisColumns, type NewDeal, newDeal } from '../deals/deal-rows.js';
import type { DealRow } from '../deals/deals.dto.js';
import { MAIN_VARIANTS } from '../deals/pool-stock.js';
import { layOut, shuffle, VARIANT_IDS, VARIANTS } from '../engine/index.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { Chores } from '../platform/chores.js';
import { Clock, HOUR } from '../platform/clock.js';
import { unavailable } from '../platform/errors/api-error.js';
import { LIMITS } from '../platform/limits.js';
import { addDays, datesInProgress } from '../sites/calendar.js';

const Edition = z.object({ variant: z.enum(VARIANT_IDS), dailyDate: z.string() });
type Edition = z.infer<typeof Edition>;

const DAILY_JOB = defineJob({ name: 'daily', payload: Edition, urgency: 'interactive' });
const DAILY_AHEAD_JOB = defineJob({ name: 'daily-ahead', payload: Edition, urgency: 'background' });

/** Finds each daily board, ahead of time or on demand. Of two published at once, the first stands. */
@Injectable()
export class DailyPublisher implements OnModuleInit {
  /** A published board never changes, and there are only a few a day, so none is ever evicted. */
  private readonly published = new Map<string, DealRow>();

  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.schedule({ name: 'publish-dailies', every: HOUR, run: () => this.publishAhead() });
    for (const definition of [DAILY_JOB, DAILY_AHEAD_JOB])
      this.jobs.handle(definition, { run: (edition, job) => this.publish(edition, job) });
  }

  async obtain(caller: Caller, edition: Edition): Promise<DealRow> {
    const key = nameOf(edition);
    const cached = this.published.get(key);
    if (cached) return cached;

    const findOrOrder = async (): Promise<DealRow | null> => {
      const row = await this.db.manager.findOneBy(DealEntity, edition);
      if (!row) await this.db.transaction((tx) => this.jobs.add(tx, DAILY_JOB, edition, { key, caller }));
      return row;
    };
    const deal = await this.jobs.waitFor(DAILY_JOB, key, LIMITS.waitSeconds, findOrOrder, Boolean);
    if (!deal) throw unavailable('That daily board is still being found. Try again shortly.');
    this.published.set(key, deal);
    return deal;
  }

  /** Every date that is today somewhere, and the next. */
  private async publishAhead(): Promise<void> {
    const { earliest, latest } = datesInProgress(this.clock.now());
    for (let dailyDate = earliest; dailyDate <= addDays(latest, 1); dailyDate = addDays(dailyDate, 1)) {
      for (const edition of MAIN_VARIANTS.map((variant) => ({ variant, dailyDate })))
        await this.jobs.add(this.db.manager, DAILY_AHEAD_JOB, edition, { key: nameOf(edition) });
    }
  }

  private async publish(edition: Edition, job: RunningJob): Promise<Outcome | void> {
    if (await this.db.manager.existsBy(DealEntity, edition)) return;
    const { variant } = edition;
    // No deal number: there are few enough of those to search through in advance.
    const candidate = (): NewDeal => newDeal(variant, layOut(VARIANTS[variant], shuffle(randomInt)));
    const { appraisal, ...deal } = await findWinnable(job, candidate);
    const row = { ...deal, ...edition, ...analysisColumns(appraisal) };
    return (tx) => tx.createQueryBuilder().insert().into(DealEntity).values(row).orIgnore().execute();
  }
}

function nameOf({ variant, dailyDate }: Edition): string {
  return `${variant}-${dailyDate}`;
}
