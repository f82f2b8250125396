import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThanOrEqual } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';
import { statement } from '../../platform/database/statements.js';
import { type DealRow, toDeal } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { layoutMarks } from './layout-marks.js';

export type ContestRules = Omit<
  ContestEntity,
  'variant' | 'dealId' | 'isScheduled' | 'isSecret' | 'layoutMarks'
> & { isScheduled?: boolean };

export interface Contest extends ContestEntity {
  deal: DealRow;
}

// The row may not exist yet, so the lock is on its id.
const lockId = statement<unknown, { id: string }>('SELECT pg_advisory_xact_lock(hashtext(:id))');

/** Makes, changes and removes contests, in the transactions of the modules that hold them. */
@Injectable()
export class ContestsService {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
  ) {}

  async find(id: string, tx: EntityManager = this.db.manager): Promise<Contest | undefined> {
    const [contest] = await this.withDeals(await tx.findBy(ContestEntity, { id }), tx);
    return contest;
  }

  /** Makes those who would add or remove the contest with this id take turns, and finds it. */
  async lock(tx: EntityManager, id: string): Promise<Contest | undefined> {
    await lockId(tx, { id });
    return this.find(id, tx);
  }

  /** Earliest first. */
  async listScheduled(siteId: string, variant: VariantId, from: string, count: number): Promise<Contest[]> {
    const where = { siteId, variant, date: MoreThanOrEqual(from), isScheduled: true };
    return this.withDeals(
      await this.db.manager.find(ContestEntity, { where, order: { date: 'ASC' }, take: count }),
    );
  }

  async add(tx: EntityManager, rules: ContestRules, deal: DealRow): Promise<Contest> {
    const isSecret = deal.siteId !== null;
    const contest: ContestEntity = {
      isScheduled: false,
      ...rules,
      variant: deal.variant,
      dealId: deal.id,
      isSecret,
      layoutMarks: isSecret ? layoutMarks(toDeal(deal).board) : [],
    };
    await tx.insert(ContestEntity, contest);
    return { ...contest, deal };
  }

  /** False, and the contest stays, if somebody has attempted it. */
  async removeUnplayed(tx: EntityManager, id: string): Promise<boolean> {
    if (await tx.existsBy(AttemptEntity, { contestId: id })) return false;
    await tx.delete(ContestEntity, { id });
    return true;
  }

  async withDeals(contests: ContestEntity[], tx: EntityManager = this.db.manager): Promise<Contest[]> {
    const deals = await this.deals.rows(
      tx,
      contests.map(({ dealId }) => dealId),
    );
    return contests.map((contest, index) => ({ ...contest, deal: deals[index] }));
  }
}
