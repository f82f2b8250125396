import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { CHALLENGE_ENDED } from '../challenges/challenges.events.js';
import { GUEST_WIN_RANKED } from '../contests/contests.events.js';
import type { GameEntity } from '../games/game.entity.js';
import { type GameRow, gamesOf } from '../games/game-queries.js';
import { toGame } from '../games/game-view.js';
import { GAME_VOIDED_OR_REINSTATED, GAME_WON } from '../games/games.events.js';
import { Events } from '../../platform/events.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { Outbox } from './outbox.js';
import type { EventType } from './webhooks.dto.js';

/** Which of the modules' events a site is told of, and with what. */
@Injectable()
export class EventSources implements OnModuleInit {
  constructor(
    private readonly events: Events,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.events.after(GAME_WON, (tx, { game }) => this.publishGame(tx, 'game.won', game));
    this.events.on(GUEST_WIN_RANKED, (tx, { game }) => this.publishGame(tx, 'game.ranked', game));
    this.events.after(GAME_VOIDED_OR_REINSTATED, (tx, { game }) =>
      this.publishGame(tx, game.voided ? 'game.voided' : 'game.reinstated', game),
    );
    this.events.on(CHALLENGE_ENDED, (tx, { siteId, challenge }) =>
      this.outbox.publish(tx, siteId, 'challenge.ended', async () => ({ data: challenge })),
    );
    this.events.on(PLAYER_ERASED, async (tx, { id, siteId, externalId, cause }) => {
      if (cause !== 'deleted') return;
      await this.outbox.publish(tx, siteId, 'player.deleted', async () => ({ data: { id, externalId } }));
    });
  }

  private publishGame(tx: EntityManager, type: EventType, { id, siteId }: GameEntity): Promise<void> {
    return this.outbox.publish(tx, siteId, type, async () => {
      // Read again, because another handler may have ranked it, and a guest's sign-in may have changed its owner.
      const row = (await gamesOf(tx, { siteId }).andWhere({ id }).getRawOne<GameRow>())!;
      return { data: toGame(row, row), playerId: row.playerId };
    });
  }
}
