import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { ContestEntity } from '../contests/contest.entity.js';
import { type Contest, ContestsService } from '../contests/contests.service.js';
import { Notifications } from '../../platform/notifications.js';
import { contestId, type Edition } from './daily-contests.js';
import { DailyPublisher } from './daily-publisher.js';

const SCHEDULE_CHANGED = 'daily-schedule';
/** A few megabytes. A full cache starts again, which costs each board that is still wanted two queries. */
const MOST_CACHED = 5000;

/** Finds the board that a site has on a date that has come, with no query once the process has seen it. */
@Injectable()
export class DailyBoards implements OnModuleInit {
  private cache = new Map<string, Contest>();

  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly publisher: DailyPublisher,
    private readonly notifications: Notifications,
  ) {}

  onModuleInit(): void {
    this.notifications.subscribe(SCHEDULE_CHANGED, () => (this.cache = new Map()));
  }

  async get(caller: Caller, edition: Edition): Promise<Contest> {
    // Held across the read: if the cache is replaced meanwhile, the stale board goes into the discarded one.
    const { cache } = this;
    const ownId = contestId(edition, caller.site.id);
    const cached = cache.get(ownId);
    if (cached) return cached;

    const stored = await this.db.manager.findBy(ContestEntity, { id: In([ownId, contestId(edition, null)]) });
    const chosen =
      stored.find(({ id }) => id === ownId) ??
      stored[0] ??
      (await this.publisher.publishFor(caller, edition));
    const [contest] = await this.contests.withDeals([chosen]);
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(ownId, contest);
    return contest;
  }

  /** Only future dates are scheduled, but another server's clock may be ahead, or the site's time zone may have changed. */
  announceScheduleChange(tx: EntityManager): Promise<void> {
    return this.notifications.publish(tx, SCHEDULE_CHANGED);
  }
}
