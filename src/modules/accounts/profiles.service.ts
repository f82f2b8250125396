import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import { type Caller, requirePlayer } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid, Time } from '../../platform/api/shape.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { PlayerEntity } from '../players/player.entity.js';
import { type Player, PlayerKind, toPlayer } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import type { PlayerFilter, PlayerUpdateInput } from './accounts.dto.js';
import { ErasureService } from './erasure.service.js';

const Cursor = z.tuple([PlayerKind, Time, z.string().refine(isUuid)]);

/** A player as they, or their site's server, can see and change them. */
@Injectable()
export class ProfilesService {
  constructor(
    private readonly db: DataSource,
    private readonly players: PlayersService,
    private readonly erasure: ErasureService,
    private readonly idempotency: Idempotency,
  ) {}

  async get(caller: Caller, id: string): Promise<Player> {
    if (id === 'me' || id === caller.player?.id) return requirePlayer(caller);
    if (caller.player || !caller.hasSecretKey) throw notFound('player');
    return this.find(caller.site.id, id);
  }

  /** Members before guests, and the newest first. */
  async list(
    caller: Caller,
    { externalId, kind, banned }: PlayerFilter,
    page: PageRequest,
  ): Promise<Page<Player>> {
    const query = this.db
      .createQueryBuilder(PlayerEntity, 'player')
      .where({ siteId: caller.site.id, erased: false })
      .orderBy({ 'player.kind': 'DESC', 'player.createdAt': 'DESC', 'player.id': 'DESC' })
      .limit(page.limit + 1);
    if (caller.player) query.andWhere({ id: caller.player.id });
    if (externalId) query.andWhere({ externalId });
    if (kind) query.andWhere({ kind });
    if (banned !== undefined) query.andWhere({ banned });
    const after = readCursor(Cursor, page);
    if (after) {
      const position = [after[0], new Date(after[1]), after[2]];
      query.andWhere('(player.kind, player.createdAt, player.id) < (:...position)', { position });
    }
    const rows = await query.getMany();
    const edges = rows.map((row) => edge(toPlayer(row), [row.kind, row.createdAt.toISOString(), row.id]));
    return new Page(edges, page);
  }

  update(caller: Caller, id: string, changes: PlayerUpdateInput): Promise<Player> {
    if (Object.keys(changes).length === 0)
      throw invalidRequest('displayName', 'Give displayName, banned or nameLocked');
    return this.idempotency.once(caller, {
      request: ['updatePlayer', id, changes],
      act: async (commit) => {
        const target = await this.get(caller, id);
        return commit(async (tx) => {
          const player = await this.players.lock(tx, { id: target.id }, 'for_no_key_update');
          if (!player) throw notFound('player');
          if (!caller.hasSecretKey) checkOwnChanges(caller, player, changes);
          return toPlayer(await this.players.update(tx, player, changes));
        });
      },
      reread: (playerId) => this.find(caller.site.id, playerId),
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.idempotency.once(caller, {
      request: ['deletePlayer', id],
      act: async (commit) => {
        const player = await this.get(caller, id);
        if (!caller.hasSecretKey) requireSelfService(caller);
        // No row may be left with the player's id. So the site stands in as the key's resource, and a player who
        // deletes themselves leaves no key: their token could not repeat the call anyway.
        await (caller.player
          ? this.db.transaction((tx) => this.players.erase(tx, player.id, 'deleted'))
          : commit((tx) => this.players.erase(tx, player.id, 'deleted').then(() => caller.site)));
        await this.erasure.finish(player.id);
      },
      reread: async () => {},
    });
  }

  private async find(siteId: string, id: string): Promise<Player> {
    const row = isUuid(id) && (await this.db.manager.findOneBy(PlayerEntity, { id, siteId, erased: false }));
    if (!row) throw notFound('player');
    return toPlayer(row);
  }
}

function checkOwnChanges(caller: Caller, player: Player, { banned, nameLocked }: PlayerUpdateInput): void {
  if (banned !== undefined || nameLocked !== undefined)
    throw new ApiError('FORBIDDEN', "Only the site's secret key can set banned and nameLocked.");
  requireSelfService(caller);
  if (player.nameLocked) throw new ApiError('FORBIDDEN', 'The site has locked this name.');
}

function requireSelfService({ site }: Caller): void {
  if (!site.selfService)
    throw new ApiError('FORBIDDEN', 'Players cannot rename or delete themselves on this site. Ask the site.');
}
