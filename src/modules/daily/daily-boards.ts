import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { SECOND } from '../../platform/clock.js';
import { Notifications } from '../../platform/notifications.js';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { ContestDeals } from '../contests/contest-deals.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { PAR_WAIT_SECONDS } from '../contests/limits.js';
import { addDays } from '../sites/calendar.js';
import { contestId, type Edition } from './daily-contests.js';
import { DailyPublisher } from './daily-publisher.js';

const SCHEDULE_CHANGED = 'daily-schedule';

/** A few megabytes when it is full. */
const emptyCache = (): LRUCache<string, Contest> => new LRUCache({ max: 5000 });

/** Finds the board that a site has on a date. Today's takes no query once the process has seen it. */
@Injectable()
export class DailyBoards implements OnModuleInit {
  private cache = emptyCache();

  constructor(
    private readonly contests: ContestsService,
    private readonly deals: ContestDeals,
    private readonly publisher: DailyPublisher,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
  ) {}

  onModuleInit(): void {
    this.notifications.subscribe(SCHEDULE_CHANGED, () => (this.cache = emptyCache()));
  }

  /** The site pays for this one, so no caller's limits can keep it back. Reading it is what orders tomorrow's. */
  async today(edition: Edition): Promise<Contest> {
    // Held across the read: if the cache is replaced meanwhile, the stale board goes into the discarded one.
    const { cache } = this;
    const id = contestId(edition);
    const cached = cache.get(id);
    if (cached) return cached;

    const { siteId, date } = edition;
    const stored = (await this.contests.find(id)) ?? (await this.publisher.publishNow(edition, { siteId }));
    const [contest] = await this.deals.deepened(siteId, [stored], PAR_WAIT_SECONDS.player);
    await this.publisher.publishAhead({ ...edition, date: addDays(date, 1) });
    // From its deep search until its date ends, a board's par stands still.
    cache.set(id, contest, { ttl: contest.deal.isDeepened ? undefined : SECOND });
    return contest;
  }

  /** A date that nobody has asked for before is a new deal of the caller's. */
  async onOtherDate(caller: Caller, edition: Edition): Promise<Contest> {
    const stored = await this.contests.find(contestId(edition));
    if (!stored) this.rates.spend(caller, 'games');
    const published = stored ?? (await this.publisher.publishNow(edition, { caller }));
    const [contest] = await this.deals.deepened(edition.siteId, [published], PAR_WAIT_SECONDS.player);
    return contest;
  }

  /** Only future dates are scheduled, but another server's clock may be ahead, or the site's time zone may have changed. */
  announceScheduleChange(tx: EntityManager): Promise<void> {
    return this.notifications.publish(tx, SCHEDULE_CHANGED);
  }
}
