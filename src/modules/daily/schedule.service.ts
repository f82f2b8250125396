import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan, MoreThanOrEqual } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { ContestDeals } from '../contests/contest-deals.js';
import { ContestEntity } from '../contests/contest.entity.js';
import { ContestsService } from '../contests/contests.service.js';
import type { VariantId } from '../../core/families/variants.js';
import { GameEntity } from '../games/game.entity.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { CalendarDate } from '../../platform/api/shape.js';
import { invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { DailyBoards } from './daily-boards.js';
import { contestId, dailyRules, type Edition } from './daily-contests.js';
import type { Daily, ScheduleInput, ScheduleQuery } from './daily.dto.js';
import { DailyService } from './daily.service.js';

const Cursor = z.tuple([CalendarDate]);

/** The boards that a site has chosen in place of the shared ones. */
@Injectable()
export class ScheduleService {
  constructor(
    private readonly db: DataSource,
    private readonly daily: DailyService,
    private readonly boards: DailyBoards,
    private readonly contests: ContestsService,
    private readonly deals: ContestDeals,
    private readonly idempotency: Idempotency,
  ) {}

  /** Replaces any board that the site had scheduled for the date. */
  schedule(caller: Caller, edition: Edition, input: ScheduleInput): Promise<Daily> {
    const rules = dailyRules(edition, caller.site.id);
    const replace = async (tx: EntityManager): Promise<{ id: string }> => {
      await this.clear(tx, caller, edition);
      const [deal] = await this.deals.take(tx, caller, [{ ...input, variant: edition.variant }]);
      await this.contests.add(tx, rules, deal);
      return rules;
    };
    const read = async (): Promise<Daily> => {
      const [contest] = await this.contests.withDeals(
        await this.db.manager.findBy(ContestEntity, { id: rules.id }),
      );
      if (!contest) throw notFound('scheduled board');
      return this.daily.toDaily(caller, contest);
    };
    return this.idempotency.once(caller, {
      request: ['scheduleDaily', edition, input],
      act: (commit) => this.deals.whenFound(caller, () => commit(replace)).then(read),
      reread: read,
    });
  }

  /** The date gets the shared board, whether or not it had another. */
  async unschedule(caller: Caller, edition: Edition): Promise<void> {
    const written = { id: contestId(edition, caller.site.id) };
    await this.idempotency.once(caller, {
      request: ['unscheduleDaily', edition],
      act: (commit) => commit((tx) => this.clear(tx, caller, edition).then(() => written)),
      reread: async () => written,
    });
  }

  /** Earliest first. */
  async list(caller: Caller, variant: VariantId, query: ScheduleQuery & PageRequest): Promise<Page<Daily>> {
    const { from = this.daily.todayFor(caller).date } = query;
    const after = readCursor(Cursor, query);
    const rows = await this.db.manager.find(ContestEntity, {
      where: { siteId: caller.site.id, variant, date: after ? MoreThan(after[0]) : MoreThanOrEqual(from) },
      order: { date: 'ASC' },
      take: query.limit + 1,
    });
    const dailies = (await this.contests.withDeals(rows)).map((contest) =>
      this.daily.toDaily(caller, contest),
    );
    return new Page(
      dailies.map((daily) => edge(daily, [daily.date])),
      query,
    );
  }

  private async clear(tx: EntityManager, caller: Caller, edition: Edition): Promise<void> {
    const { variant, date } = edition;
    const siteId = caller.site.id;
    const today = this.daily.todayFor(caller).date;
    if (date <= today)
      throw invalidRequest('date', `Must be after today, which is ${today} in the site's time zone`);
    // A date can be in the future again after the site's time zone has changed.
    if (await tx.existsBy(GameEntity, { dailyDate: date, siteId, variant }))
      throw invalidRequest('date', "This date's board has been played already");
    await this.contests.remove(tx, contestId(edition, siteId));
    await this.boards.announceScheduleChange(tx);
  }
}
