import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { SolverPool, type Urgency } from '../analysis/solver-pool.js';
import type { Appraisal } from '../analysis/tasks.js';
import { VARIANT_IDS, type VariantId } from '../engine/index.js';
import { SECOND } from '../platform/clock.js';
import { unavailable } from '../platform/errors/api-error.js';
import { Notifications } from '../platform/notifications.js';
import { LIMITS } from '../platform/limits.js';
import { Metrics } from '../platform/metrics.js';
import { Queues } from '../platform/queue/queues.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { DIFFICULTIES, type Difficulty } from '../solver/index.js';
import { DealEntity } from './deal.entity.js';
import { analysisColumns, DEAL_COLUMNS, dealByNumber, type NewDeal } from './deal-rows.js';
import type { DealRow } from './deals.dto.js';

export interface Wish {
  variant: VariantId;
  difficulty?: Difficulty;
}

interface Level extends Required<Wish> {
  count: number;
}

/** A candidate that is undecided after this many positions is dropped: the next one is cheaper. */
const CANDIDATE_POSITIONS = 500_000;

const TAKE = `
  WITH taken AS (
    UPDATE deals SET pooled = false WHERE id = (
      SELECT id FROM deals WHERE pooled AND variant = $1 AND difficulty = ANY ($2)
      ORDER BY random() LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING ${DEAL_COLUMNS}
  ) SELECT * FROM taken`;

const LEVELS = 'SELECT variant, difficulty, count(*)::int FROM deals WHERE pooled GROUP BY 1, 2';

class PoolEmpty extends Error {}

/** Proved, graded deals that are ready to hand out, each to one caller. */
@Injectable()
export class DealPool implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly solver: SolverPool,
    private readonly queues: Queues,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
    private readonly metrics: Metrics,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.queues.onTick(() => this.orderRefills());
    this.queues.consume<Wish>('pool', VARIANT_IDS.length, ({ data }) => this.refill(data.variant));
    this.queues.consume<Wish>('deal', this.solver.size, ({ data, timestamp }) =>
      this.grant(data, timestamp + LIMITS.waitSeconds * SECOND),
    );
    this.metrics.gauge(
      'castellan_pool_deals',
      'Winnable deals in stock.',
      ['variant', 'difficulty'],
      async () => (await this.levels()).map(({ count, ...labels }) => ({ labels, value: count })),
    );
  }

  /** Only within `whenStocked`, which catches the error for an empty pool. */
  async take(tx: EntityManager, { variant, difficulty }: Wish): Promise<DealRow> {
    const [deal] = await tx.query<DealRow[]>(TAKE, [variant, difficulty ? [difficulty] : DIFFICULTIES]);
    if (!deal) throw new PoolEmpty();
    return deal;
  }

  /** Runs `transaction`, and while its `take` finds nothing, has a worker find a deal and runs it again. */
  async whenStocked<Result extends object>(
    caller: Caller,
    { variant, difficulty }: Wish,
    transaction: () => Promise<Result>,
  ): Promise<Result> {
    let orderId: string | undefined;
    const attempt = async (): Promise<Result | null> => {
      try {
        return await transaction();
      } catch (error) {
        if (!(error instanceof PoolEmpty)) throw error;
      }
      if (!orderId) await this.rates.charge(caller, 'solver');
      orderId ??= randomUUID();
      void this.queues.enqueue('deal', orderId, { variant, difficulty });
      return null;
    };
    const result = await this.notifications.waitFor(`pool:${variant}`, LIMITS.waitSeconds, attempt, Boolean);
    if (!result) throw unavailable('No winnable deal was found in time. Try again shortly.');
    return result;
  }

  /** Searches candidates until one is proved winnable. */
  async findWinnable(
    candidate: () => NewDeal,
    urgency: Urgency,
  ): Promise<NewDeal & { appraisal: Appraisal }> {
    for (;;) {
      const deal = candidate();
      const input = { variant: deal.variant, board: deal.board, positions: CANDIDATE_POSITIONS };
      const appraisal = await this.solver.run('appraise', input, urgency);
      if (appraisal.verdict === 'winnable') return { ...deal, appraisal };
    }
  }

  private async orderRefills(): Promise<void> {
    const variants = new Set((await this.shortages()).map(({ variant }) => variant));
    await Promise.all([...variants].map((variant) => this.queues.enqueue('pool', variant, { variant })));
  }

  private async refill(variant: VariantId): Promise<void> {
    while ((await this.shortages()).some((level) => level.variant === variant)) {
      await this.addOne(variant, 'background', []);
    }
  }

  /** Finds a deal for a request that is waiting until `deadline`. */
  private async grant({ variant, difficulty }: Wish, deadline: number): Promise<void> {
    const wanted = difficulty ? [difficulty] : DIFFICULTIES;
    while (Date.now() < deadline) if (wanted.includes(await this.addOne(variant, 'deal', wanted))) return;
  }

  /** Finds a winnable deal, pools it if its difficulty is wanted or short, and says which that was. */
  private async addOne(
    variant: VariantId,
    urgency: Urgency,
    wanted: readonly Difficulty[],
  ): Promise<Difficulty> {
    const { appraisal, ...deal } = await this.findWinnable(() => dealByNumber(variant), urgency);
    const difficulty = appraisal.difficulty!;
    const isShort = (level: Level): boolean => level.variant === variant && level.difficulty === difficulty;
    const pooled = wanted.includes(difficulty) || (await this.shortages()).some(isShort);
    if (pooled) {
      await this.db.transaction(async (tx) => {
        await tx.upsert(DealEntity, { ...deal, ...analysisColumns(appraisal), pooled }, ['id']);
        await this.notifications.publish(tx, `pool:${variant}`);
      });
    }
    return difficulty;
  }

  private async shortages(): Promise<Level[]> {
    return (await this.levels()).filter(({ count }) => count < this.settings.DEAL_POOL_SIZE);
  }

  private async levels(): Promise<Level[]> {
    const stocked = await this.db.query<Level[]>(LEVELS);
    return VARIANT_IDS.flatMap((variant) =>
      DIFFICULTIES.map(
        (difficulty) =>
          stocked.find((level) => level.variant === variant && level.difficulty === difficulty) ?? {
            variant,
            difficulty,
            count: 0,
          },
      ),
    );
  }
}
