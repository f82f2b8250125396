import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { isUuid } from '../platform/api/shape.js';
import { notFound } from '../platform/errors/api-error.js';
import { Events } from '../platform/events.js';
import { type Caller, ownership, requirePlayer } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { PlayerEntity } from '../players/player.entity.js';
import { type Player, toPlayer } from '../players/players.dto.js';
import type { PlayerUpdateInput } from './accounts.dto.js';
import { erasePlayer } from './erase-player.js';

/** A player as they, or their site's server, can see and change them. */
@Injectable()
export class ProfilesService {
  constructor(
    private readonly db: DataSource,
    private readonly events: Events,
    private readonly idempotency: Idempotency,
  ) {}

  async get(caller: Caller, id: string): Promise<Player> {
    if (id === 'me' || id === caller.player?.id) return requirePlayer(caller);
    const owner = ownership(caller);
    const row =
      'siteId' in owner && isUuid(id) && (await this.db.manager.findOneBy(PlayerEntity, { id, ...owner }));
    if (!row) throw notFound('player');
    return toPlayer(row);
  }

  update(caller: Caller, id: string, changes: PlayerUpdateInput): Promise<Player> {
    return this.idempotency.once(caller, {
      request: ['updatePlayer', id, changes],
      act: async (commit) => {
        const player = await this.get(caller, id);
        return commit(async (tx) => {
          await tx.update(PlayerEntity, { id: player.id }, changes);
          return { ...player, ...changes };
        });
      },
      reread: async (playerId) => {
        const row = await this.db.manager.findOneBy(PlayerEntity, { id: playerId });
        if (!row) throw notFound('player');
        return toPlayer(row);
      },
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.idempotency.once(caller, {
      request: ['deletePlayer', id],
      act: async (commit) => {
        const player = await this.get(caller, id);
        // The site stands in as the key's resource, so that no row is left with the player's id.
        const erase = (tx: EntityManager): Promise<{ id: string }> =>
          erasePlayer(tx, this.events, { ...player, siteId: caller.site.id, cause: 'deleted' }).then(
            () => caller.site,
          );
        // A player who deletes themselves leaves no key behind: their token could not repeat the call anyway.
        await (caller.player ? this.db.transaction(erase) : commit(erase));
      },
      reread: async () => {},
    });
  }
}
