import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type DealRow, toDeal } from '../deals/deals.dto.js';
import type { VariantId } from '../engine/index.js';
import { GameListService } from '../games/game-list.service.js';
import type { Game } from '../games/games.dto.js';
import { GamesService } from '../games/games.service.js';
import { Clock } from '../platform/clock.js';
import { isDuplicate } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors/api-error.js';
import { type Caller, type PlayerCaller } from '../access/caller.js';
import { type Commit, Idempotency } from '../access/idempotency.js';
import { addDays, type CalendarDay, dayIn, utcDate } from '../sites/calendar.js';
import { DEFAULT_SITE_ID } from '../sites/sites.dto.js';
import { SitesService } from '../sites/sites.service.js';
import type { Daily, DailyGameInput } from './daily.dto.js';
import { DailyPublisher } from './daily-publisher.js';

export interface DailyGame {
  game: Game;
  isNew: boolean;
}

const ARCHIVE_DAYS = 366;

@Injectable()
export class DailyService implements OnModuleInit {
  private firstDate!: string;

  constructor(
    private readonly publisher: DailyPublisher,
    private readonly games: GamesService,
    private readonly gameLists: GameListService,
    private readonly sites: SitesService,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    const { createdAt: firstStart } = await this.sites.get(DEFAULT_SITE_ID);
    this.firstDate = addDays(utcDate(firstStart), -ARCHIVE_DAYS);
  }

  async get(caller: Caller, variant: VariantId, date?: string): Promise<Daily> {
    const today = this.todayFor(caller);
    const deal = await this.dealOf(caller, variant, date ?? today.date);
    const calendar = { nextAt: today.end.toISOString(), today: today.date, firstDate: this.firstDate };
    return { variant, date: deal.dailyDate!, deal: toDeal(deal), ...calendar };
  }

  /** A member has one game of each daily board. */
  play(caller: PlayerCaller, variant: VariantId, input: DailyGameInput): Promise<DailyGame> {
    return this.idempotency.once(caller, {
      request: ['playDaily', variant, input],
      act: (commit) => this.resumeOrStart(caller, variant, input, commit),
      reread: async (id) => ({ game: await this.games.get(caller, id), isNew: false }),
    });
  }

  /** How long an answer with this `nextAt` may be cached. */
  secondsLeft({ nextAt }: Daily): number {
    return Math.max(0, Math.floor((Date.parse(nextAt) - this.clock.now().getTime()) / 1000));
  }

  private async resumeOrStart(
    caller: PlayerCaller,
    variant: VariantId,
    input: DailyGameInput,
    commit: Commit,
  ): Promise<DailyGame> {
    const dailyDate = input.date ?? this.todayFor(caller).date;
    const deal = await this.dealOf(caller, variant, dailyDate);
    const [existing] = (await this.gameLists.list(caller, { variant, dailyDate }, { limit: 1 })).nodes;
    if (existing) return { game: await commit(async () => existing), isNew: false };

    const today = this.todayFor(caller);
    const facts = { dailyDate, rankedUntil: dailyDate === today.date ? today.end : null };
    try {
      return {
        game: await commit((tx) => this.games.start(tx, caller, deal, input.settings, facts)),
        isNew: true,
      };
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // Another tab started it first.
      return this.resumeOrStart(caller, variant, { date: dailyDate }, commit);
    }
  }

  private dealOf(caller: Caller, variant: VariantId, dailyDate: string): Promise<DealRow> {
    const today = this.todayFor(caller).date;
    if (dailyDate < this.firstDate || dailyDate > today) {
      throw new ApiError('NOT_FOUND', `There are daily boards from ${this.firstDate} to ${today}.`);
    }
    return this.publisher.obtain(caller, { variant, dailyDate });
  }

  private todayFor({ site }: Caller): CalendarDay {
    return dayIn(site.timeZone, this.clock.now());
  }
}
