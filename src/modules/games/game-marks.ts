import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import { GameEntity } from './game.entity.js';
import { gameTopic } from './game-store.js';
import { GAME_HINTED } from './games.events.js';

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
    await this.events.emit(tx, GAME_HINTED, {
      game: { ...game, hintCount: game.hintCount + 1, assisted: true },
    });
  }

  async setRanked(tx: EntityManager, id: string, ranked: boolean): Promise<void> {
    await tx.update(GameEntity, { id }, { ranked });
  }

  /** It locks every game of the challenge, the unfinished ones too. */
  async unrankChallenge(tx: EntityManager, challengeId: string): Promise<void> {
    await tx.update(GameEntity, { challengeId }, { ranked: false });
  }
}
