import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThanOrEqual } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { Clock, SECOND } from '../../platform/clock.js';
import { Events } from '../../platform/events.js';
import { ChallengeEntity } from './challenge.entity.js';
import { ChallengeReader } from './challenge-reader.js';
import { CHALLENGE_ENDED } from './challenges.events.js';

/** Announces each challenge's end. The end itself needs no worker: it is a matter of the clock. */
@Injectable()
export class ChallengeEndings implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly reader: ChallengeReader,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.schedule({ name: 'end-challenges', every: 3 * SECOND, run: () => this.announceAll() });
  }

  private async announceAll(): Promise<void> {
    for (let hasMore = true; hasMore;) hasMore = await this.db.transaction((tx) => this.announceOne(tx));
  }

  /** The mark and the event commit together, so neither a crash nor a second worker repeats it. */
  private async announceOne(tx: EntityManager): Promise<boolean> {
    const row = await tx.findOne(ChallengeEntity, {
      where: { isEndAnnounced: false, isDeleted: false, endsAt: LessThanOrEqual(this.clock.now()) },
      lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
    });
    if (!row) return false;
    await tx.update(ChallengeEntity, { id: row.id }, { isEndAnnounced: true });
    await this.events.emit(tx, CHALLENGE_ENDED, {
      siteId: row.siteId,
      challenge: await this.reader.showToSite(tx, row),
    });
    return true;
  }
}
