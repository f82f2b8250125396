import { Any, type EntityManager } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';
import type { PlayerCaller } from '../access/caller.js';
import { GameEntity } from './game.entity.js';

export interface DailyResult {
  date: string;
  won: boolean;
  ranked: boolean;
}

/** For those of `dates` that the player has a game of. A date has two if they brought one from being a guest. */
export function dailyResults(
  tx: EntityManager,
  { site, player }: PlayerCaller,
  variant: VariantId,
  dates: string[],
): Promise<DailyResult[]> {
  return tx
    .createQueryBuilder(GameEntity, 'game')
    .select('"dailyDate"', 'date')
    .addSelect(`bool_or(status = 'won' AND NOT voided)`, 'won')
    .addSelect('bool_or(ranked AND NOT voided AND NOT :banned)', 'ranked')
    .where({ dailyDate: Any(dates), siteId: site.id, playerId: player.id, variant })
    .setParameter('banned', player.banned)
    .groupBy('1')
    .orderBy('1')
    .getRawMany<DailyResult>();
}
