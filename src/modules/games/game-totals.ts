import { Any, type EntityManager } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';
import { HAS_HAD_A_MOVE } from './game-queries.js';
import { GameEntity } from './game.entity.js';

/** One player's games of one variant. */
export interface GameTotals {
  playerId: string;
  variant: VariantId;
  played: number;
  won: number;
  bestMoves: number | null;
  bestSeconds: number | null;
  /** Of their ranked daily wins, in order. */
  rankedDates: string[] | null;
}

/** A numbered deal, a contest's, or a secret shuffle, and so not a board that the player has made up. */
const WAS_DEALT = `(
  num_nonnulls("dealNumber", "dailyDate", "challengeId") > 0
  OR (SELECT "siteId" IS NOT NULL FROM deals WHERE id = game."dealId"))`;
const COUNTS_FOR_BESTS = `status = 'won' AND NOT voided AND ${WAS_DEALT}`;
const IS_RANKED_DAILY = 'ranked AND NOT voided AND "dailyDate" IS NOT NULL';

/** Has nothing for a variant that a player has no game of. */
export function gameTotals(tx: EntityManager, playerIds: string[]): Promise<GameTotals[]> {
  return tx
    .createQueryBuilder(GameEntity, 'game')
    .select('"playerId", variant')
    .addSelect(`count(*) FILTER (WHERE ${HAS_HAD_A_MOVE})::int`, 'played')
    .addSelect(`count(*) FILTER (WHERE status = 'won')::int`, 'won')
    .addSelect(`min("moveCount") FILTER (WHERE ${COUNTS_FOR_BESTS})`, 'bestMoves')
    .addSelect(`min(milliseconds) FILTER (WHERE ${COUNTS_FOR_BESTS}) / 1000`, 'bestSeconds')
    .addSelect(`array_agg("dailyDate" ORDER BY "dailyDate") FILTER (WHERE ${IS_RANKED_DAILY})`, 'rankedDates')
    .where({ playerId: Any(playerIds) })
    .groupBy('"playerId", variant')
    .getRawMany<GameTotals>();
}
