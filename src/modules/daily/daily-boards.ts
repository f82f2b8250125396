import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { Notifications } from '../../platform/notifications.js';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { addDays } from '../sites/calendar.js';
import { contestId, type Edition } from './daily-contests.js';
import { DailyPublisher } from './daily-publisher.js';

const SCHEDULE_CHANGED = 'daily-schedule';

/** A few megabytes when it is full. */
const emptyCache = (): LRUCache<string, Contest> => new LRUCache({ max: 5000 });

/** Finds the board that a site has on a date that has come, with no query once the process has seen it. */
@Injectable()
export class DailyBoards implements OnModuleInit {
  private cache = emptyCache();

  constructor(
    private readonly contests: ContestsService,
    private readonly publisher: DailyPublisher,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
  ) {}

  onModuleInit(): void {
    this.notifications.subscribe(SCHEDULE_CHANGED, () => (this.cache = emptyCache()));
  }

  /** The site pays for this one, so no caller's limits can keep it back. Reading it is what orders tomorrow's. */
  today(edition: Edition): Promise<Contest> {
    return this.cached(edition, async (stored) => {
      const contest = stored ?? (await this.publisher.publishNow(edition, { siteId: edition.siteId }));
      await this.publisher.publishAhead({ ...edition, date: addDays(edition.date, 1) });
      return contest;
    });
  }

  /** A date that nobody has asked for before is a new deal of the caller's. */
  fromArchive(caller: Caller, edition: Edition): Promise<Contest> {
    return this.cached(edition, async (stored) => {
      if (stored) return stored;
      this.rates.spend(caller, 'games');
      return this.publisher.publishNow(edition, { caller });
    });
  }

  /** Only future dates are scheduled, but another server's clock may be ahead, or the site's time zone may have changed. */
  announceScheduleChange(tx: EntityManager): Promise<void> {
    return this.notifications.publish(tx, SCHEDULE_CHANGED);
  }

  private async cached(
    edition: Edition,
    provide: (stored: Contest | undefined) => Promise<Contest>,
  ): Promise<Contest> {
    // Held across the read: if the cache is replaced meanwhile, the stale board goes into the discarded one.
    const { cache } = this;
    const id = contestId(edition);
    const contest = cache.get(id) ?? (await provide(await this.contests.find(id)));
    cache.set(id, contest);
    return contest;
  }
}
