import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { DIFFICULTIES, type Difficulty } from '../../core/search/verdict.js';
import { SECOND } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import { Turns } from '../../platform/database/turns.js';
import { unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import { digest } from '../../platform/secrets.js';
import type { Caller } from '../access/caller.js';
import { subjectOf } from '../access/rates.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { Shelf, winnableDeals } from './deal-finder.js';
import { DEAL_COLUMNS } from './deal-rows.js';
import type { DealRow } from './deals.dto.js';
import { PoolRefills } from './pool-refills.js';

const Wish = Shelf.extend({ difficulty: z.enum(DIFFICULTIES).optional() });
type Wish = z.infer<typeof Wish>;

/** Whose limits and share of the solver a search uses. A site has a share, and no limits. */
export type Payer = { caller: Caller } | { siteId: string };

/** Finds a deal for a request that is waiting because the pool had none. */
const DEAL_JOB = defineJob({ name: 'deal', payload: Wish, urgency: 'interactive' });

// One statement chooses, locks and takes the deal, passing over any that another request is taking.
const takeDeal = statement<DealRow, Shelf & { siteId: string; difficulties: readonly Difficulty[] }>(`
  UPDATE deals SET pooled = false, "siteId" = CASE WHEN :isSecret THEN :siteId END WHERE id = (
    SELECT id FROM deals
    WHERE pooled AND variant = :variant AND difficulty = ANY (:difficulties) AND (number IS NULL) = :isSecret
      AND puzzle IS NOT DISTINCT FROM :puzzle
    ORDER BY random() LIMIT 1 FOR UPDATE SKIP LOCKED
  ) RETURNING ${DEAL_COLUMNS}`);

class OutOfStock extends Error {
  constructor(readonly wish: Wish) {
    super();
  }
}

/** The one supply of proved, graded deals, for games and for contests. Each is handed out once. */
@Injectable()
export class DealPool implements OnModuleInit {
  /** The requests that are waiting in this process, by the key of their job. */
  private readonly waiting = new Turns();

  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly refills: PoolRefills,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DEAL_JOB, { run: (wish, job) => this.find(wish, job) });
  }

  /** A secret shuffle becomes the site's own. Call it within `whenStocked`, or after the outcome of `find`. */
  async take(tx: EntityManager, siteId: string, wish: Wish): Promise<DealRow> {
    const { difficulty, ...shelf } = wish;
    const difficulties = difficulty ? [difficulty] : DIFFICULTIES;
    const [deal] = await takeDeal(tx, { ...shelf, siteId, difficulties });
    if (!deal) throw new OutOfStock(wish);
    this.refills.orderAfter(tx, shelf);
    return deal;
  }

  /**
   * Runs `transaction`, and while a `take` in it finds nothing, has a worker find a deal and runs it again. What is
   * found goes into the pool, so a request that gives up loses none of it.
   */
  async whenStocked<Result extends object>(
    payer: Payer,
    transaction: () => Promise<Result>,
  ): Promise<Result> {
    const deadline = performance.now() + LIMITS.waitSeconds * SECOND;
    const attempt = (): Promise<Result | OutOfStock> =>
      transaction().catch((error) => {
        if (error instanceof OutOfStock) return error;
        throw error;
      });
    const first = await attempt();
    if (!(first instanceof OutOfStock)) return first;

    // A payer's like requests are served one at a time, so a hundred of them cost others no more than one.
    const key = keyOf(payer, first.wish);
    let lacking = first.wish;
    const attemptOrOrder = async (): Promise<Result | null> => {
      const result = await attempt();
      if (!(result instanceof OutOfStock)) return result;
      lacking = result.wish;
      await this.order(payer, lacking, key);
      return null;
    };
    const result = await this.waiting.take(key, async () => {
      const seconds = (deadline - performance.now()) / SECOND;
      return seconds > 0 ? this.jobs.waitFor(DEAL_JOB, key, seconds, attemptOrOrder, Boolean) : null;
    });
    if (result) return result;
    const { variant, puzzle, difficulty = 'winnable' } = lacking;
    const wanted = puzzle ? `${puzzle}-move puzzle` : `${difficulty} deal`;
    throw unavailable(`No ${wanted} of ${variant} was found in time. Try again shortly.`);
  }

  /** For a job: searches, and gives the outcome that puts the deal in the pool. None if its time ran out. */
  async find({ difficulty, ...shelf }: Wish, job: RunningJob): Promise<Outcome | undefined> {
    for await (const deal of winnableDeals(job, shelf)) {
      if (!difficulty || deal.analysis.difficulty === difficulty) return (tx) => this.refills.put(tx, deal);
      if (await this.refills.lacks(shelf, deal)) await this.refills.put(this.db.manager, deal);
    }
    return undefined;
  }

  private order(payer: Payer, wish: Wish, key: string): Promise<boolean> {
    return 'caller' in payer
      ? this.jobs.addAlone(DEAL_JOB, wish, { key, ...payer })
      : this.jobs.add(this.db.manager, DEAL_JOB, wish, { key, ...payer });
  }
}

function keyOf(payer: Payer, wish: Wish): string {
  const who = 'caller' in payer ? [payer.caller.site.id, subjectOf(payer.caller).name] : payer.siteId;
  return digest(JSON.stringify([who, wish]));
}
