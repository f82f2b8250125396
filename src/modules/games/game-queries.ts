import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import type { Ownership } from '../access/caller.js';
import { joinPlayer } from '../players/player-joins.js';
import type { Player } from '../players/players.dto.js';
import { GameEntity } from './game.entity.js';
import type { GameOwner } from './game-view.js';

export type GameRow = GameEntity & GameOwner & Pick<Player, 'displayName'>;

/** SQL for whether the game aliased `game` has had a move. The log keeps an undone move, so it still has. */
export const HAS_HAD_A_MOVE = `(game."archivedLength" > 0 OR game."recentMoves" <> '')`;

/** The owner's games as `game`, each joined to its `player`. Read them as raw `GameRow`s. A site's leave out its trials. */
export function gamesOf(tx: EntityManager, owner: Ownership): SelectQueryBuilder<GameEntity> {
  return joinPlayer(tx.createQueryBuilder(GameEntity, 'game'))
    .select('game.*, player."externalId", player.banned, player."displayName"')
    .where('siteId' in owner ? { ...owner, trial: false } : owner);
}

/** Narrows a query of rows that each belong to a game to those of the owner's games. */
export function joinOwnGame<Row extends { gameId: string }>(
  query: SelectQueryBuilder<Row>,
  owner: Ownership,
): SelectQueryBuilder<Row> {
  const isOwned = 'playerId' in owner ? 'game.playerId = :playerId' : 'game.siteId = :siteId';
  return query.innerJoin(GameEntity, 'game', `game.id = ${query.alias}.gameId AND ${isOwned}`, owner);
}
