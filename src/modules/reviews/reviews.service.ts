import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In, LessThan, Not, type SelectQueryBuilder } from 'typeorm';
import { underSettings } from '../../core/coach/player-line.js';
import { SOLVERS } from '../../core/families/solvers.js';
import { VARIANTS } from '../../core/families/variants.js';
import { type Caller, type Ownership, ownership } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealsService } from '../deals/deals.service.js';
import { joinOwnGame } from '../games/game-queries.js';
import { loadGame, lockGame, withLog } from '../games/game-store.js';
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

  async request(caller: Caller, gameId: string, waitSeconds: number): Promise<Review> {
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

  private async ask(tx: EntityManager, caller: Caller, gameId: string): Promise<Review> {
    const owner = ownership(caller);
    const isForSite = 'siteId' in owner;
    // The lock makes two requests at once share a job, and keeps the log at this version.
    const game = await lockGame(tx, gameId);
    if (!game || (isForSite ? game.siteId !== owner.siteId : game.playerId !== owner.playerId))
      throw notFound('game');
    await this.deals.findRow(caller, game.dealId, tx, 'review');
    if (game.status !== 'won' && !isForSite) await this.events.emit(tx, HINT_REQUESTED, { game });

    const subject = { gameId, gameVersion: game.version, isForSite };
    const earlier = await tx.findOneBy(ReviewEntity, { ...subject, status: Not('failed') });
    if (earlier) return this.show(tx, earlier);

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
      { reviewId: review.id, gameId, isForSite, steps, autoHome, autoComplete },
      { caller, key: review.id },
    );
    return toReview(review);
  }

  private async read(caller: Caller, id: string): Promise<Review> {
    const review = isUuid(id) && (await this.reviewsOf(ownership(caller)).andWhere({ id }).getOne());
    if (!review) throw notFound('review');
    return this.show(this.db.manager, review);
  }

  /** Par is read from the deal each time, so that every review of it agrees. */
  private async show(tx: EntityManager, row: ReviewEntity): Promise<Review> {
    const review = toReview(row);
    const game = review.verdict === 'winnable' && (await loadGame(tx, review.gameId));
    if (!game) return review;
    const { variant, state, solution } = await this.deals.withSolution(tx, game.dealId);
    if (!solution) return review;
    const { autoHome, autoComplete } = game;
    const table = { rules: VARIANTS[variant], start: state, autoHome, autoComplete };
    return { ...review, par: solution.length, bestLine: underSettings(table, SOLVERS[variant], solution) };
  }

  private async batchOf(playerId: string, after: string): Promise<Review[]> {
    const query = this.reviewsOf({ playerId }).andWhere('review.id > :after', { after });
    const reviews: Review[] = [];
    for (const row of await query.orderBy('review.id').limit(EXPORTED_AT_ONCE).getMany())
      reviews.push(await this.show(this.db.manager, row));
    return reviews;
  }

  private reviewsOf(owner: Ownership): SelectQueryBuilder<ReviewEntity> {
    const reviews = joinOwnGame(this.db.createQueryBuilder(ReviewEntity, 'review'), owner);
    return 'playerId' in owner ? reviews.where({ isForSite: false }) : reviews;
  }
}
