import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { requireMember } from '../access/access.js';
import type { Caller, PlayerCaller } from '../access/caller.js';
import { type Attempt, AttemptsService } from '../contests/attempts.service.js';
import type { Standing } from '../contests/contests.dto.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { type Leaderboard, STANDINGS_FORMAT } from '../contests/leaderboard.js';
import { type LeaderboardRequest, LeaderboardsService } from '../contests/leaderboards.service.js';
import { toAnalysis, toDeal } from '../deals/deals.dto.js';
import { dailyResults } from '../games/daily-results.js';
import type { VariantId } from '../../core/families/variants.js';
import { Clock, SECOND } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { addDays, type CalendarDay, datesOfMonth, dayIn, utcDate } from '../sites/calendar.js';
import { DEFAULT_SITE_ID } from '../sites/sites.dto.js';
import { SitesService } from '../sites/sites.service.js';
import { DailyBoards } from './daily-boards.js';
import { contestId, type Edition, rankingName } from './daily-contests.js';
import { DAILY_FORMAT } from './daily-leaderboard.js';
import type {
  Daily,
  DailyGameInput,
  DailyResults,
  DailySummary,
  LeaderboardEntry,
  MonthQuery,
  PeriodQuery,
} from './daily.dto.js';

const ARCHIVE_DAYS = 366;

@Injectable()
export class DailyService implements OnModuleInit {
  private firstDate!: string;

  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly boards: DailyBoards,
    private readonly attempts: AttemptsService,
    private readonly leaderboards: LeaderboardsService,
    private readonly sites: SitesService,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    const { createdAt: firstStart } = await this.sites.get(DEFAULT_SITE_ID);
    this.firstDate = addDays(utcDate(firstStart), -ARCHIVE_DAYS);
  }

  async get(caller: Caller, variant: VariantId, date?: string): Promise<Daily> {
    return this.toDaily(caller, await this.contestOf(caller, variant, date));
  }

  play(caller: PlayerCaller, variant: VariantId, input: DailyGameInput): Promise<Attempt> {
    if (!caller.site.guestDaily) requireMember(caller);
    return this.attempts.play(caller, {
      request: ['playDaily', variant, input],
      settings: input.settings,
      contest: () => this.contestOf(caller, variant, input.date),
    });
  }

  leaderboard(
    caller: Caller,
    edition: Omit<Edition, 'siteId'>,
    request: LeaderboardRequest,
  ): Promise<Leaderboard<LeaderboardEntry>> {
    return this.leaderboards.get(caller, rankingName(edition, 'day'), DAILY_FORMAT, request);
  }

  /** It deals no board for a date that has none. */
  async summary(caller: Caller, { variant, date }: Omit<Edition, 'siteId'>): Promise<DailySummary> {
    const contest = await this.contests.find(contestId({ siteId: caller.site.id, variant, date }));
    const summary = await this.leaderboards.summary(caller, rankingName({ variant, date }, 'day'));
    return { ...summary, par: (contest && toAnalysis(contest.deal)?.solutionLength) ?? null };
  }

  async results(caller: PlayerCaller, variant: VariantId, query: MonthQuery): Promise<DailyResults> {
    const { month = this.todayFor(caller).date.slice(0, 'YYYY-MM'.length) } = query;
    return { month, days: await dailyResults(this.db.manager, caller, variant, datesOfMonth(month)) };
  }

  standings(
    caller: Caller,
    variant: VariantId,
    request: PeriodQuery & LeaderboardRequest,
  ): Promise<Leaderboard<Standing>> {
    const { period = 'week', date = this.todayFor(caller).date } = request;
    return this.leaderboards.get(caller, rankingName({ variant, date }, period), STANDINGS_FORMAT, request);
  }

  toDaily(caller: Caller, { variant, date, deal, isScheduled }: Contest): Daily {
    const today = this.todayFor(caller);
    const calendar = { nextAt: today.end.toISOString(), today: today.date, firstDate: this.firstDate };
    return { variant, date: date!, deal: toDeal(deal), scheduled: isScheduled, ...calendar };
  }

  /** The date that a request means, which must be one that the site has a board for. */
  checkedDate(caller: Caller, date: string | undefined): string {
    const today = this.todayFor(caller).date;
    if (date !== undefined && (date < this.firstDate || date > today))
      throw new ApiError('NOT_FOUND', `There are daily boards from ${this.firstDate} to ${today}.`);
    return date ?? today;
  }

  todayFor({ site }: Caller): CalendarDay {
    return dayIn(site.timeZone, this.clock.now());
  }

  /** How long an answer with this `nextAt` may be cached. */
  secondsLeft({ nextAt }: Daily): number {
    return Math.max(0, Math.floor((Date.parse(nextAt) - this.clock.now().getTime()) / SECOND));
  }

  private contestOf(caller: Caller, variant: VariantId, date: string | undefined): Promise<Contest> {
    const edition = { siteId: caller.site.id, variant, date: this.checkedDate(caller, date) };
    const isToday = edition.date === this.todayFor(caller).date;
    return isToday ? this.boards.today(edition) : this.boards.onOtherDate(caller, edition);
  }
}
