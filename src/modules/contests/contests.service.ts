import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { VARIANTS } from '../../core/families/variants.js';
import { DealEntity } from '../deals/deal.entity.js';
import type { DealRow } from '../deals/deals.dto.js';
import { GameMarks } from '../games/game-marks.js';
import { ContestEntity } from './contest.entity.js';
import { layoutMarks } from './layout-marks.js';
import { Standings } from './standings.js';

export type ContestRules = Omit<ContestEntity, 'variant' | 'dealId' | 'isSecret' | 'layoutMarks'>;

export interface Contest extends ContestEntity {
  deal: DealRow;
}

/** Makes, changes and removes contests, in the transactions of the modules that hold them. */
@Injectable()
export class ContestsService {
  constructor(
    private readonly db: DataSource,
    private readonly standings: Standings,
    private readonly marks: GameMarks,
  ) {}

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

  async changeAll(
    tx: EntityManager,
    challengeId: string,
    changes: Pick<ContestRules, 'closesAt' | 'hints'>,
  ): Promise<void> {
    await tx.update(ContestEntity, { challengeId }, changes);
  }

  /** Removes a challenge's rounds, and their rankings. Their games remain, unranked. */
  async removeAll(tx: EntityManager, siteId: string, challengeId: string): Promise<void> {
    // First, because it waits for any win that is being counted, and holds up the later ones.
    await this.marks.unrankChallenge(tx, challengeId);
    const contests = await tx.findBy(ContestEntity, { siteId, challengeId });
    await this.standings.removeRankings(
      tx,
      siteId,
      contests.flatMap(({ rankings }) => rankings),
    );
    await tx.delete(ContestEntity, { siteId, challengeId });
  }

  async withDeals(contests: ContestEntity[], tx: EntityManager = this.db.manager): Promise<Contest[]> {
    if (contests.length === 0) return [];
    const deals = await tx.findBy(DealEntity, { id: In(contests.map(({ dealId }) => dealId)) });
    const byId = new Map(deals.map((deal) => [deal.id, deal]));
    return contests.map((contest) => ({ ...contest, deal: byId.get(contest.dealId)! }));
  }
}
