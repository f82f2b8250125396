// For another module's statement that must have a player in the same read.
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { PlayerEntity } from './player.entity.js';

/** Joins, as `player`, the player of each row of a query that has a `playerId` and a `siteId`. */
export function joinPlayer<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
): SelectQueryBuilder<Row> {
  const { alias } = query;
  return query.innerJoin(
    PlayerEntity,
    'player',
    `player.id = ${alias}.playerId AND player.siteId = ${alias}.siteId`,
  );
}

/**
 * Selects whether a player is `banned`, or nothing if they are deleted. It waits for a
 * ban or deletion that is under way, and later ones wait for its transaction.
 */
export function shareLockPlayerSql(id: string): string {
  return `SELECT banned FROM players WHERE id = ${id} AND NOT erased FOR SHARE`;
}
