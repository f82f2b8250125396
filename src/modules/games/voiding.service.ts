import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { VARIANTS } from '../../core/families/variants.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { isUuid } from '../../platform/api/shape.js';
import { notFound } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import { PlayersService } from '../players/players.service.js';
import { GameEntity } from './game.entity.js';
import { gameTopic, lockGame } from './game-store.js';
import type { Game } from './games.dto.js';
import { GAME_VOIDED_OR_REINSTATED } from './games.events.js';
import { GamesService } from './games.service.js';
import type { VoidingInput } from './voiding.dto.js';

/** A site strikes one of its games from the record, or puts it back. */
@Injectable()
export class VoidingService {
  constructor(
    private readonly games: GamesService,
    private readonly players: PlayersService,
    private readonly idempotency: Idempotency,
    private readonly events: Events,
    private readonly notifications: Notifications,
  ) {}

  setVoided(caller: Caller, id: string, voided: boolean, { reason }: VoidingInput): Promise<Game> {
    const read = (): Promise<Game> => this.games.get({ ...caller, player: null }, id);
    return this.idempotency.once(caller, {
      request: [voided ? 'voidGame' : 'reinstateGame', id, reason],
      act: (commit) =>
        commit(
          (tx) => this.write(tx, caller.site.id, id, voided),
          ({ playerId, variant }) => ({ playerId, detail: VARIANTS[variant].name, reason }),
        ).then(read),
      reread: read,
    });
  }

  private async write(tx: EntityManager, siteId: string, id: string, voided: boolean): Promise<GameEntity> {
    // A sign-in or a deletion locks the player and then the game. The audit needs the player too, so that goes first.
    const owner = isUuid(id) && (await tx.findOne(GameEntity, { select: { playerId: true }, where: { id } }));
    if (owner) await this.players.lock(tx, { id: owner.playerId }, 'for_key_share');
    const before = await lockGame(tx, id);
    if (before?.siteId !== siteId || before.trial) throw notFound('game');
    // Reinstating a win that was too fast is the site's word that it was fair.
    const assisted = voided ? before.assisted : before.hintCount > 0;
    if (before.voided === voided && before.assisted === assisted) return before;

    // The new version makes a winning move that has read the game already start over.
    const changes = { voided, assisted, version: before.version + 1, lastMoves: Buffer.alloc(0) };
    await tx.update(GameEntity, { id }, changes);
    if (before.watched) await this.notifications.publish(tx, gameTopic(id));
    const game = { ...before, ...changes };
    await this.events.emit(tx, GAME_VOIDED_OR_REINSTATED, { game, before });
    return game;
  }
}
