import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { statement } from '../../platform/database/statements.js';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import { GameEntity } from './game.entity.js';
import { gameTopic } from './game-store.js';
import { GAME_HINTED } from './games.events.js';

// TypeORM's update cannot pass over locked rows.
const unrankUnlocked = statement<{ id: string }, { ids: string[] }>(`
  UPDATE games SET ranked = false, signals = NULL
  WHERE id = ANY (ARRAY(SELECT id FROM games WHERE id = ANY (:ids) FOR NO KEY UPDATE SKIP LOCKED)) RETURNING id`);

/**
 * Marks a win as part of another module's statement. `accepted` names a relation with the game's `id`,
 * and the values include its `signals` and `assisted`.
 */
export function markRankedSql(accepted: string): string {
  return `UPDATE games SET ranked = true, signals = :signals, assisted = :assisted WHERE id = (SELECT id FROM ${accepted})`;
}

/** What other modules record on a game, in their own transactions. None of it changes the game's version. */
@Injectable()
export class GameMarks {
  constructor(
    private readonly notifications: Notifications,
    private readonly events: Events,
  ) {}

  /** `game` must be locked. A won game is final, so a hint that comes after the win does not count. */
  async countHint(tx: EntityManager, game: GameEntity): Promise<void> {
    const { id, status, watched } = game;
    if (status === 'won') return;
    await tx.update(GameEntity, { id }, { hintCount: () => '"hintCount" + 1', assisted: true });
    if (watched) await this.notifications.publish(tx, gameTopic(id));
    if (game.trial) return;
    await this.events.emit(tx, GAME_HINTED, {
      game: { ...game, hintCount: game.hintCount + 1, assisted: true },
    });
  }

  /** Returns the ids of those that it has unranked, and now holds. */
  async unrankUnlessLocked(tx: EntityManager, ids: string[]): Promise<string[]> {
    return (await unrankUnlocked(tx, { ids })).map(({ id }) => id);
  }
}
