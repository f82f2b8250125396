import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { VARIANT_IDS, type VariantId } from '../../core/families/variants.js';
import { DIFFICULTIES, type Difficulty } from '../../core/search/verdict.js';
import { Chores } from '../../platform/chores.js';
import { MINUTE } from '../../platform/clock.js';
import { Log } from '../../platform/log.js';
import { Metrics, type Reading } from '../../platform/metrics.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { AfterCommit } from '../jobs/after-commit.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { DealEntity } from './deal.entity.js';
import { Shelf, shelfForPlay, type WinnableDeal, winnableDeals } from './deal-finder.js';
import { analysisColumns } from './deal-rows.js';

/** Stocked from the start. Any other shelf is stocked once a deal has been taken from it. */
const FIRST_SHELVES: readonly Shelf[] = (['streets-and-alleys', 'penelopes-web'] as const).flatMap(
  (variant) => [false, true].map((isSecret) => ({ variant, isSecret })),
);

/** A refill stops after this many unwanted deals in a row, since a variant may have hardly any of some difficulty. */
const MOST_UNWANTED = 20;

/** Of each length. Nobody asks for a puzzle by its difficulty, so any will do. */
const PUZZLES_IN_STOCK = 3;

/** Finds one deal, and adds itself again while its shelf is short, so that shelves take turns. */
const REFILL_JOB = defineJob({ name: 'pool', payload: Shelf, urgency: 'background' });

interface Level extends Omit<Shelf, 'puzzle'> {
  puzzle: number | null;
  difficulty: Difficulty;
  count: number;
}

/** Keeps winnable deals of each difficulty on every shelf that is in use. */
@Injectable()
export class PoolRefills implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly afterCommit: AfterCommit,
    private readonly chores: Chores,
    private readonly metrics: Metrics,
    private readonly log: Log,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REFILL_JOB, { run: (shelf, job) => this.refill(shelf, job) });
    this.chores.schedule({ name: 'check-pool', every: MINUTE, run: () => this.stockFirstShelves() });
    const labels = ['variant', 'difficulty'];
    this.metrics.gauge('castellan_pool_deals', 'Winnable deals in stock.', labels, () => this.readings());
  }

  /** Not within `tx`, where all the takers of a shelf would wait for each other at its job's key. */
  orderAfter(tx: EntityManager, shelf: Shelf): void {
    this.afterCommit.run(tx, () => {
      this.order(this.db.manager, shelf).catch((error) => this.log.warn('Could not order a refill', error));
    });
  }

  /** A deal that is stored already stays as it is: somebody has had it, and its par may be lower. */
  async put(tx: EntityManager, { analysis, ...deal }: WinnableDeal): Promise<void> {
    const row = { ...deal, ...analysisColumns(analysis), pooled: true };
    await tx.createQueryBuilder().insert().into(DealEntity).values(row).orIgnore().execute();
  }

  /** Whether the shelf is short of this deal's difficulty. */
  async lacks(shelf: Shelf, { analysis }: WinnableDeal): Promise<boolean> {
    return (await this.shortages(shelf)).includes(analysis.difficulty!);
  }

  private async order(tx: EntityManager, shelf: Shelf): Promise<void> {
    const key = `${shelf.variant} ${shelf.puzzle ?? shelf.isSecret}`;
    if (this.sizeOf(shelf) > 0) await this.jobs.add(tx, REFILL_JOB, shelf, { key });
  }

  private async refill(shelf: Shelf, job: RunningJob): Promise<Outcome | void> {
    if ((await this.shortages(shelf)).length === 0) return;
    let unwanted = 0;
    for await (const deal of winnableDeals(job, shelf)) {
      if (await this.lacks(shelf, deal)) return (tx) => this.put(tx, deal).then(() => this.order(tx, shelf));
      if (++unwanted === MOST_UNWANTED) return;
    }
  }

  private async stockFirstShelves(): Promise<void> {
    for (const shelf of FIRST_SHELVES)
      if ((await this.shortages(shelf)).length > 0) await this.order(this.db.manager, shelf);
  }

  /** For each difficulty. A shelf that only contests take from needs few: a daily board is found a day ahead. */
  private sizeOf({ variant, isSecret, puzzle }: Shelf): number {
    const size = this.settings.DEAL_POOL_SIZE;
    if (puzzle) return Math.min(size, PUZZLES_IN_STOCK);
    return isSecret === shelfForPlay(variant).isSecret ? size : Math.min(size, 1);
  }

  private async shortages(shelf: Shelf): Promise<Difficulty[]> {
    const levels = await this.levels(shelf.variant);
    return DIFFICULTIES.filter((difficulty) => countIn(levels, shelf, difficulty) < this.sizeOf(shelf));
  }

  private async readings(): Promise<Reading[]> {
    const levels = await this.levels();
    return VARIANT_IDS.flatMap((variant) =>
      DIFFICULTIES.map((difficulty) => ({
        labels: { variant, difficulty },
        value: countIn(levels, shelfForPlay(variant), difficulty),
      })),
    );
  }

  private levels(variant?: VariantId): Promise<Level[]> {
    return this.db
      .createQueryBuilder(DealEntity, 'deal')
      .select('variant, number IS NULL AS "isSecret", puzzle, difficulty, count(*)::int')
      .where({ pooled: true, ...(variant && { variant }) })
      .groupBy('1, 2, 3, 4')
      .getRawMany();
  }
}

function countIn(levels: Level[], { variant, isSecret, puzzle }: Shelf, difficulty: Difficulty): number {
  return levels
    .filter((level) => level.variant === variant && level.isSecret === isSecret)
    .filter((level) => (puzzle ? level.puzzle === puzzle : !level.puzzle && level.difficulty === difficulty))
    .reduce((sum, { count }) => sum + count, 0);
}
