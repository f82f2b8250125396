import { Injectable } from '@nestjs/common';
import { Between, DataSource, type EntityManager, In } from 'typeorm';
import { VARIANT_IDS, type VariantId } from '../../core/families/variants.js';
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

/** Which of a site's daily boards to list. */
export interface DailyRange {
  siteId: string;
  from: string;
  to?: string;
  variant?: VariantId;
  isScheduled?: true;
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

  /** By date and then variant, past the board that `after` names. */
  async listDailies(
    { from, to = '9999-12-31', variant, ...where }: DailyRange,
    [afterDate, afterVariant]: [string, string] = ['', ''],
    count: number,
  ): Promise<Contest[]> {
    const query = this.db
      .createQueryBuilder(ContestEntity, 'contest')
      // The index has the variant before the date, so it needs every variant named.
      .where({ ...where, variant: variant ?? In(VARIANT_IDS), date: Between(from, to) })
      .andWhere('(contest.date, contest.variant) > (:afterDate, :afterVariant)', { afterDate, afterVariant })
      .orderBy({ 'contest.date': 'ASC', 'contest.variant': 'ASC' });
    return this.withDeals(await query.limit(count).getMany());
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
