import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { CalendarDate } from '../../platform/api/shape.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { DealAnalysesService } from '../deals/deal-analyses.service.js';
import { DealPool, type Payer } from '../deals/deal-pool.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { VariantId } from '../variants/variants.dto.js';
import { contestId, dailyRules, type Edition } from './daily-contests.js';

const AHEAD_JOB = defineJob({
  name: 'daily-ahead',
  payload: z.object({ siteId: z.string(), variant: VariantId, date: CalendarDate }),
  urgency: 'background',
});

/** Gives a site a secret board for a date on which it has none. */
@Injectable()
export class DailyPublisher implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly pool: DealPool,
    private readonly analyses: DealAnalysesService,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(AHEAD_JOB, { run: (edition, job) => this.findAhead(edition, job) });
  }

  publishNow(edition: Edition, payer: Payer): Promise<Contest> {
    return this.pool.whenStocked(payer, () => this.db.transaction((tx) => this.publish(tx, edition)));
  }

  /** Behind all other work. Each site's board has a search of its own, so many sites can share one midnight. */
  async publishAhead(edition: Edition, tx: EntityManager = this.db.manager): Promise<void> {
    await this.jobs.add(tx, AHEAD_JOB, edition, { key: contestId(edition) });
  }

  /** One run finds the board, and orders a second, which gives it the deep search. */
  private async findAhead(edition: Edition, job: RunningJob): Promise<Outcome | void> {
    const published = await this.contests.find(contestId(edition));
    if (published) return this.analyses.search(published.dealId, job);
    const stock = await this.pool.find({ variant: edition.variant, isSecret: true }, job);
    if (!stock) return;
    return async (tx) => {
      await stock(tx);
      await this.publish(tx, edition);
      await this.publishAhead(edition, tx);
    };
  }

  private async publish(tx: EntityManager, edition: Edition): Promise<Contest> {
    const { siteId, variant } = edition;
    const rules = dailyRules(edition);
    const published = await this.contests.lock(tx, rules.id);
    if (published) return published;
    return this.contests.add(tx, rules, await this.pool.take(tx, siteId, { variant, isSecret: true }));
  }
}
