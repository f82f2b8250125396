import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import type { ChangeNote } from '../access/access.events.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { ContestDeals } from '../contests/contest-deals.js';
import { ContestsService, type DailyRange } from '../contests/contests.service.js';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../../core/families/variants.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { CalendarDate } from '../../platform/api/shape.js';
import { invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { DailyBoards } from './daily-boards.js';
import { contestId, dailyRules } from './daily-contests.js';
import type { CalendarQuery, Daily, ScheduleInput, ScheduleQuery } from './daily.dto.js';
import { DailyService } from './daily.service.js';

const Cursor = z.tuple([CalendarDate, z.enum(VARIANT_IDS)]);

/** A site's calendar of daily boards, and those that it chooses for itself. */
@Injectable()
export class ScheduleService {
  constructor(
    private readonly daily: DailyService,
    private readonly boards: DailyBoards,
    private readonly contests: ContestsService,
    private readonly deals: ContestDeals,
    private readonly idempotency: Idempotency,
  ) {}

  /** Replaces any board that the date had. */
  schedule(caller: Caller, variant: VariantId, date: string, input: ScheduleInput): Promise<Daily> {
    const rules = { ...dailyRules({ siteId: caller.site.id, variant, date }), isScheduled: true };
    const replace = async (tx: EntityManager): Promise<{ id: string }> => {
      await this.clear(tx, caller, rules.id, date);
      const [deal] = await this.deals.take(tx, caller, [{ ...input, variant }]);
      return this.contests.add(tx, rules, deal);
    };
    const read = async (): Promise<Daily> => {
      const contest = await this.contests.find(rules.id);
      if (!contest) throw notFound('scheduled board');
      const [deepened] = await this.deals.deepened(caller.site.id, [contest]);
      return this.daily.toDaily(caller, deepened);
    };
    return this.idempotency.once(caller, {
      request: ['scheduleDaily', { variant, date }, input],
      act: (commit) =>
        this.deals.whenFound(caller, () => commit(replace, () => noteOf(variant, date))).then(read),
      reread: read,
    });
  }

  async unschedule(caller: Caller, variant: VariantId, date: string): Promise<void> {
    const written = { id: contestId({ siteId: caller.site.id, variant, date }) };
    await this.idempotency.once(caller, {
      request: ['unscheduleDaily', { variant, date }],
      act: (commit) =>
        commit(
          (tx) => this.clear(tx, caller, written.id, date).then(() => written),
          () => noteOf(variant, date),
        ),
      reread: async () => written,
    });
  }

  /** The date's board, which is dealt now if it has none. The date still counts as left to chance. */
  async prepare(caller: Caller, variant: VariantId, date: string): Promise<Daily> {
    if (date <= this.daily.todayFor(caller).date) return this.daily.get(caller, variant, date);
    const contest = await this.boards.onOtherDate(caller, { siteId: caller.site.id, variant, date });
    return this.daily.toDaily(caller, contest);
  }

  list(caller: Caller, variant: VariantId, query: ScheduleQuery & PageRequest): Promise<Page<Daily>> {
    return this.page(caller, { from: query.from, variant, isScheduled: true }, query);
  }

  calendar(caller: Caller, query: CalendarQuery & PageRequest): Promise<Page<Daily>> {
    const { from, to, variant } = query;
    return this.page(caller, { from, to, variant }, query);
  }

  private async page(caller: Caller, range: Partial<DailyRange>, page: PageRequest): Promise<Page<Daily>> {
    const { from = this.daily.todayFor(caller).date } = range;
    if (range.to && range.to < from) throw invalidRequest('to', `Must not be before ${from}`);
    const siteId = caller.site.id;
    const after = readCursor(Cursor, page) ?? undefined;
    const stored = await this.contests.listDailies({ ...range, siteId, from }, after, page.limit + 1);
    const contests = await this.deals.deepened(siteId, stored);
    const dailies = contests.map((contest) => this.daily.toDaily(caller, contest));
    return new Page(
      dailies.map((daily) => edge(daily, [daily.date, daily.variant])),
      page,
    );
  }

  private async clear(tx: EntityManager, caller: Caller, id: string, date: string): Promise<void> {
    const today = this.daily.todayFor(caller).date;
    if (date <= today)
      throw invalidRequest('date', `Must be after today, which is ${today} in the site's time zone`);
    await this.contests.lock(tx, id);
    // A date can be in the future again after the site's time zone has changed.
    if (!(await this.contests.removeUnplayed(tx, id)))
      throw invalidRequest('date', "This date's board has been played already");
    await this.boards.announceScheduleChange(tx);
  }
}

function noteOf(variant: VariantId, date: string): ChangeNote {
  return { targetName: `${VARIANTS[variant].name}, ${date}` };
}
