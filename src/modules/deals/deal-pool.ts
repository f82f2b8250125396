import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { subjectOf } from '../access/rates.js';
import { VARIANT_IDS, type VariantId } from '../../core/families/variants.js';
import { DIFFICULTIES, type Difficulty } from '../../core/search/verdict.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { SECOND } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import { Turns } from '../../platform/database/turns.js';
import { unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import { Log } from '../../platform/log.js';
import { digest } from '../../platform/secrets.js';
import { findWinnable } from './deal-finder.js';
import { DEAL_COLUMNS, dealByNumber } from './deal-rows.js';
import type { DealRow } from './deals.dto.js';
import { PoolStock } from './pool-stock.js';

const DealCriteria = z.object({ variant: z.enum(VARIANT_IDS), difficulty: z.enum(DIFFICULTIES).optional() });
export type DealCriteria = z.infer<typeof DealCriteria>;

/** Finds a deal for a request that is waiting because the pool had none. */
const DEAL_JOB = defineJob({ name: 'deal', payload: DealCriteria, urgency: 'interactive' });

// One statement chooses, locks and takes the deal, passing over any that another request is taking.
const takeDeal = statement<DealRow, { variant: VariantId; difficulties: readonly Difficulty[] }>(`
  UPDATE deals SET pooled = false WHERE id = (
    SELECT id FROM deals WHERE pooled AND variant = :variant AND difficulty = ANY (:difficulties)
    ORDER BY random() LIMIT 1 FOR UPDATE SKIP LOCKED
  ) RETURNING ${DEAL_COLUMNS}`);

class PoolEmpty extends Error {}

/** Hands out proved, graded deals, each to one caller. */
@Injectable()
export class DealPool implements OnModuleInit {
  /** The requests that are waiting in this process, by the key of their job. */
  private readonly waiting = new Turns();

  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly stock: PoolStock,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DEAL_JOB, { run: (criteria, job) => this.find(criteria, job) });
  }

  /** Only within `whenStocked`, which catches the error for an empty pool. */
  async take(tx: EntityManager, { variant, difficulty }: DealCriteria): Promise<DealRow> {
    const [deal] = await takeDeal(tx, { variant, difficulties: difficulty ? [difficulty] : DIFFICULTIES });
    if (!deal) throw new PoolEmpty();
    return deal;
  }

  /** Runs `transaction`, and while its `take` finds nothing, has a worker find a deal and runs it again. */
  async whenStocked<Result extends object>(
    caller: Caller,
    { variant, difficulty }: DealCriteria,
    transaction: () => Promise<Result>,
  ): Promise<Result> {
    const attempt = (): Promise<Result | null> =>
      transaction().catch((error) => {
        if (error instanceof PoolEmpty) return null;
        throw error;
      });
    const key = digest([caller.site.id, subjectOf(caller).name, variant, difficulty].join());
    const inStock = this.waiting.isTaken(key) ? null : await attempt();
    const result = inStock ?? (await this.waitForDeal(caller, { variant, difficulty }, key, attempt));
    if (!result) throw unavailable('No winnable deal was found in time. Try again shortly.');
    // The deal is the caller's by now, so this must not fail the request.
    await this.stock
      .orderRefill(this.db.manager, variant)
      .catch((error) => this.log.warn('Could not order a refill', error));
    return result;
  }

  /** A caller's like requests are served one at a time, so a hundred of them cost others no more than one. */
  private waitForDeal<Result>(
    caller: Caller,
    criteria: DealCriteria,
    key: string,
    attempt: () => Promise<Result | null>,
  ): Promise<Result | null> {
    const deadline = performance.now() + LIMITS.waitSeconds * SECOND;
    const attemptOrOrder = async (): Promise<Result | null> => {
      const result = await attempt();
      if (!result) await this.jobs.addAlone(DEAL_JOB, criteria, { key, caller });
      return result;
    };
    return this.waiting.take(key, async () => {
      const seconds = (deadline - performance.now()) / SECOND;
      return seconds > 0 ? this.jobs.waitFor(DEAL_JOB, key, seconds, attemptOrOrder, Boolean) : null;
    });
  }

  private async find({ variant, difficulty }: DealCriteria, job: RunningJob): Promise<Outcome> {
    for (;;) {
      const deal = await findWinnable(job, () => dealByNumber(variant));
      if (!difficulty || deal.analysis.difficulty === difficulty) return (tx) => this.stock.put(tx, deal);
      await this.stock.putIfShort(this.db.manager, deal);
    }
  }
}
