import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { VARIANTS } from '../../core/families/variants.js';
import { DealEntity } from '../deals/deal.entity.js';
import type { DealRow } from '../deals/deals.dto.js';
import { ContestEntity } from './contest.entity.js';
import { layoutMarks } from './layout-marks.js';

export type ContestRules = Omit<ContestEntity, 'variant' | 'dealId' | 'isSecret' | 'layoutMarks'>;

export interface Contest extends ContestEntity {
  deal: DealRow;
}

/** Makes, changes and removes contests, in the transactions of the modules that hold them. */
@Injectable()
export class ContestsService {
  constructor(private readonly db: DataSource) {}

  /** If there is a contest with this id, that one stands. */
  async add(tx: EntityManager, rules: ContestRules, deal: DealRow): Promise<void> {
    const isPrivate = deal.siteId !== null;
    const contest: ContestEntity = {
      ...rules,
      variant: deal.variant,
      dealId: deal.id,
      isSecret: isPrivate || rules.siteId === null,
      layoutMarks: isPrivate ? layoutMarks(VARIANTS[deal.variant].view(deal.state)) : [],
    };
    await tx.createQueryBuilder().insert().into(ContestEntity).values(contest).orIgnore().execute();
  }

  /** For a contest that nobody has attempted. */
  async remove(tx: EntityManager, id: string): Promise<void> {
    await tx.delete(ContestEntity, { id });
  }

  async withDeals(contests: ContestEntity[], tx: EntityManager = this.db.manager): Promise<Contest[]> {
    if (contests.length === 0) return [];
    const deals = await tx.findBy(DealEntity, { id: In(contests.map(({ dealId }) => dealId)) });
    const byId = new Map(deals.map((deal) => [deal.id, deal]));
    return contests.map((contest) => ({ ...contest, deal: byId.get(contest.dealId)! }));
  }
}
