import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Notifications } from '../platform/notifications.js';
import { GameEntity } from './game.entity.js';
import { gameTopic } from './game-store.js';

/** What other modules record on a game, in their own transactions. None of it changes the game's version. */
@Injectable()
export class GameMarks {
  constructor(private readonly notifications: Notifications) {}

  /** `game` must be locked. A won game is final, so a hint that comes after the win does not count. */
  async countHint(tx: EntityManager, { id, status, watched }: GameEntity): Promise<void> {
    if (status === 'won') return;
    await tx.update(GameEntity, { id }, { hintCount: () => '"hintCount" + 1', assisted: true });
    if (watched) await this.notifications.publish(tx, gameTopic(id));
  }

  async setRanked(tx: EntityManager, id: string, ranked: boolean): Promise<void> {
    await tx.update(GameEntity, { id }, { ranked });
  }
}
