import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { VARIANT_IDS, type VariantId } from '../../core/families/variants.js';
import { DIFFICULTIES, type Difficulty } from '../../core/search/verdict.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { Chores } from '../../platform/chores.js';
import { MINUTE } from '../../platform/clock.js';
import { Metrics, type Reading } from '../../platform/metrics.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { DealEntity } from './deal.entity.js';
import { findWinnable, type WinnableDeal } from './deal-finder.js';
import { analysisColumns, dealByNumber } from './deal-rows.js';

/** Stocked from the start. Any other variant is stocked once somebody has asked it for a winnable deal. */
export const MAIN_VARIANTS: readonly VariantId[] = ['streets-and-alleys', 'penelopes-web'];

/** Finds one deal, and adds itself again while its variant is short, so that variants take turns. */
const REFILL_JOB = defineJob({
  name: 'pool',
  payload: z.object({ variant: z.enum(VARIANT_IDS) }),
  urgency: 'background',
});

interface Level {
  variant: VariantId;
  difficulty: Difficulty;
  count: number;
}

/** Keeps `DEAL_POOL_SIZE` winnable deals of each difficulty in the pool, for each variant that is in use. */
@Injectable()
export class PoolStock implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly chores: Chores,
    private readonly metrics: Metrics,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REFILL_JOB, { run: ({ variant }, job) => this.refill(variant, job) });
    // Taking a deal orders its own refill. This is for a first start, a larger size and a refill that failed.
    this.chores.schedule({ name: 'check-pool', every: MINUTE, run: () => this.orderAllRefills() });
    const labels = ['variant', 'difficulty'];
    this.metrics.gauge('castellan_pool_deals', 'Winnable deals in stock.', labels, () => this.readings());
  }

  async orderRefill(tx: EntityManager, variant: VariantId): Promise<void> {
    if (this.settings.DEAL_POOL_SIZE > 0) await this.jobs.add(tx, REFILL_JOB, { variant }, { key: variant });
  }

  async put(tx: EntityManager, { analysis, ...deal }: WinnableDeal): Promise<void> {
    await tx.upsert(DealEntity, { ...deal, ...analysisColumns(analysis), pooled: true }, ['id']);
  }

  async putIfShort(tx: EntityManager, deal: WinnableDeal): Promise<void> {
    if ((await this.shortages(deal.variant, tx)).includes(deal.analysis.difficulty!))
      await this.put(tx, deal);
  }

  private async refill(variant: VariantId, job: RunningJob): Promise<Outcome | void> {
    if ((await this.shortages(variant)).length === 0) return;
    const deal = await findWinnable(job, () => dealByNumber(variant));
    return async (tx) => {
      await this.putIfShort(tx, deal);
      await this.orderRefill(tx, variant);
    };
  }

  private async orderAllRefills(): Promise<void> {
    const inUse = (await this.levels(this.db.manager)).map(({ variant }) => variant);
    for (const variant of new Set([...MAIN_VARIANTS, ...inUse]))
      if ((await this.shortages(variant)).length > 0) await this.orderRefill(this.db.manager, variant);
  }

  private async shortages(variant: VariantId, tx: EntityManager = this.db.manager): Promise<Difficulty[]> {
    if (this.settings.DEAL_POOL_SIZE === 0) return [];
    const levels = await this.levels(tx, variant);
    return DIFFICULTIES.filter((each) => countIn(levels, variant, each) < this.settings.DEAL_POOL_SIZE);
  }

  private async readings(): Promise<Reading[]> {
    const levels = await this.levels(this.db.manager);
    return VARIANT_IDS.flatMap((variant) =>
      DIFFICULTIES.map((difficulty) => ({
        labels: { variant, difficulty },
        value: countIn(levels, variant, difficulty),
      })),
    );
  }

  private levels(tx: EntityManager, variant?: VariantId): Promise<Level[]> {
    const query = tx.createQueryBuilder(DealEntity, 'deal').where('pooled');
    if (variant) query.andWhere({ variant });
    return query.select('variant, difficulty, count(*)::int').groupBy('1, 2').getRawMany();
  }
}

function countIn(levels: Level[], variant: VariantId, difficulty: Difficulty): number {
  return levels.find((level) => level.variant === variant && level.difficulty === difficulty)?.count ?? 0;
}
