import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In, LessThan, Not, type SelectQueryBuilder } from 'typeorm';
import { type Caller, type Ownership, ownership, type PlayerCaller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealsService } from '../deals/deals.service.js';
import { joinOwnGame } from '../games/game-queries.js';
import { lockGame, ownedBy, withLog } from '../games/game-store.js';
import { readLog, toSteps } from '../games/move-log.js';
import { HINT_REQUESTED } from '../hints/hints.events.js';
import { hasEnded } from '../jobs/jobs.dto.js';
import { Jobs } from '../jobs/jobs.js';
import { isUuid } from '../../platform/api/shape.js';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { notFound } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { inBatches, PlayerExports } from '../players/player-exports.js';
import { ReviewEntity } from './review.entity.js';
import { REVIEW_JOB } from './review.job.js';
import { type Review, toReview } from './reviews.dto.js';

const REVIEW_LIFETIME = DAY;
const EXPORTED_AT_ONCE = 50;

@Injectable()
export class ReviewsService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly deals: DealsService,
    private readonly idempotency: Idempotency,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly exports: PlayerExports,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(ReviewEntity, () => ({
      createdAt: LessThan(this.clock.after(-REVIEW_LIFETIME)),
      status: In(['done', 'failed']),
    }));
    this.exports.add('reviews', (playerId) => inBatches((after) => this.batchOf(playerId, after)));
  }

  async request(caller: PlayerCaller, gameId: string, waitSeconds: number): Promise<Review> {
    const review = await this.idempotency.once(caller, {
      request: ['requestReview', gameId],
      act: (commit) => this.jobs.inTurn(caller, () => commit((tx) => this.ask(tx, caller, gameId))),
      reread: (id) => this.read(caller, id),
    });
    return hasEnded(review) || waitSeconds === 0 ? review : this.get(caller, review.id, waitSeconds);
  }

  get(caller: Caller, id: string, waitSeconds: number): Promise<Review> {
    return this.jobs.waitFor(REVIEW_JOB, id, waitSeconds, () => this.read(caller, id), hasEnded);
  }

  private async ask(tx: EntityManager, caller: PlayerCaller, gameId: string): Promise<Review> {
    // The lock makes two requests at once share a job, and keeps the log at this version.
    const game = ownedBy(caller.player.id, await lockGame(tx, gameId));
    await this.deals.findRow(caller, game.dealId, tx, 'review');
    if (game.status !== 'won') await this.events.emit(tx, HINT_REQUESTED, { game });

    const subject = { gameId, gameVersion: game.version };
    const earlier = await tx.findOneBy(ReviewEntity, { ...subject, status: Not('failed') });
    if (earlier) return toReview(earlier);

    const review: ReviewEntity = {
      id: randomUUID(),
      ...subject,
      status: 'queued',
      findings: null,
      createdAt: this.clock.now(),
    };
    await tx.insert(ReviewEntity, review);
    const steps = toSteps(readLog(await withLog(tx, game), 0, game.lineLength));
    const { autoHome, autoComplete } = game;
    await this.jobs.add(
      tx,
      REVIEW_JOB,
      { reviewId: review.id, gameId, steps, autoHome, autoComplete },
      { caller, key: review.id },
    );
    return toReview(review);
  }

  private async read(caller: Caller, id: string): Promise<Review> {
    const review = isUuid(id) && (await this.reviewsOf(ownership(caller)).where({ id }).getOne());
    if (!review) throw notFound('review');
    return toReview(review);
  }

  private async batchOf(playerId: string, after: string): Promise<Review[]> {
    const query = this.reviewsOf({ playerId }).where('review.id > :after', { after });
    return (await query.orderBy('review.id').limit(EXPORTED_AT_ONCE).getMany()).map(toReview);
  }

  private reviewsOf(owner: Ownership): SelectQueryBuilder<ReviewEntity> {
    return joinOwnGame(this.db.createQueryBuilder(ReviewEntity, 'review'), owner);
  }
}
