import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { secretShuffle } from '../contests/contest-deals.js';
import { ContestEntity } from '../contests/contest.entity.js';
import { ContestsService } from '../contests/contests.service.js';
import { VariantId } from '../variants/variants.dto.js';
import { findWinnable } from '../deals/deal-finder.js';
import { DealsService } from '../deals/deals.service.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { CalendarDate } from '../../platform/api/shape.js';
import { Chores } from '../../platform/chores.js';
import { Clock, MINUTE } from '../../platform/clock.js';
import { unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import { addDays, datesInProgress, utcDate } from '../sites/calendar.js';
import { contestId, dailyRules, type Edition } from './daily-contests.js';

const payload = z.object({ variant: VariantId, date: CalendarDate });

export const DAILY_JOB = defineJob({ name: 'daily', payload, urgency: 'interactive' });
export const DAILY_AHEAD_JOB = defineJob({ name: 'daily-ahead', payload, urgency: 'background' });

/** Finds each shared daily board, ahead of time or on demand. Of two published at once, the first stands. */
@Injectable()
export class DailyPublisher implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly deals: DealsService,
    private readonly jobs: Jobs,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    for (const definition of [DAILY_JOB, DAILY_AHEAD_JOB])
      this.jobs.handle(definition, { run: (edition, job) => this.publish(edition, job) });
    this.chores.schedule({ name: 'publish-dailies', every: MINUTE, run: () => this.publishNext() });
  }

  /** Has a worker find the board in the caller's share of its time, and waits for it. */
  async publishFor(caller: Caller, edition: Edition): Promise<ContestEntity> {
    const id = contestId(edition, null);
    const findOrOrder = async (): Promise<ContestEntity | null> => {
      const contest = await this.db.manager.findOneBy(ContestEntity, { id });
      if (!contest) await this.jobs.addAlone(DAILY_JOB, edition, { key: id, caller });
      return contest;
    };
    const contest = await this.jobs.waitFor(DAILY_JOB, id, LIMITS.waitSeconds, findOrOrder, Boolean);
    if (!contest) throw unavailable('That daily board is still being found. Try again shortly.');
    return contest;
  }

  /** One board a run, so that a fresh server spreads the searches for all its variants over its first hour. */
  private async publishNext(): Promise<void> {
    const editions = editionsDue(this.clock.now());
    const ids = editions.map((edition) => contestId(edition, null));
    const published = await this.db.manager.find(ContestEntity, {
      select: { id: true },
      where: { id: In(ids) },
    });
    const next = ids.findIndex((id) => !published.some((contest) => contest.id === id));
    if (next >= 0)
      await this.db.transaction((tx) =>
        this.jobs.add(tx, DAILY_AHEAD_JOB, editions[next], { key: ids[next] }),
      );
  }

  private async publish(edition: Edition, job: RunningJob): Promise<Outcome | undefined> {
    const rules = dailyRules(edition, null);
    if (await this.db.manager.existsBy(ContestEntity, { id: rules.id })) return undefined;
    const found = await findWinnable(job, () => secretShuffle(edition.variant));
    return async (tx) => this.contests.add(tx, rules, await this.deals.storeProved(tx, found, null));
  }
}

/** Each variant on every date that is today somewhere and on the next, beginning with today in UTC. */
function editionsDue(now: Date): Edition[] {
  const { earliest, latest } = datesInProgress(now);
  const dates = new Set([utcDate(now), earliest, latest, addDays(latest, 1)]);
  return [...dates].flatMap((date) => VARIANT_IDS.map((variant) => ({ variant, date })));
}
