import { Injectable } from '@nestjs/common';
import type { ChangeNote } from '../access/access.events.js';
import { type Caller, hasScope, isSiteItself, requirePlayer } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import type { Page, PageRequest } from '../../platform/api/page.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { type Player, toPlayer } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import type { PlayerFilter, PlayerUpdateInput } from './accounts.dto.js';
import { ErasureService } from './erasure.service.js';
import { NameFilter } from './name-filter.js';

/** A player as they, or their site's server, can see and change them. */
@Injectable()
export class ProfilesService {
  constructor(
    private readonly players: PlayersService,
    private readonly directory: PlayerDirectory,
    private readonly erasure: ErasureService,
    private readonly names: NameFilter,
    private readonly idempotency: Idempotency,
  ) {}

  async get(caller: Caller, id: string): Promise<Player> {
    if (id === 'me' || id === caller.player?.id) return requirePlayer(caller);
    if (!isSiteItself(caller, 'moderation')) throw notFound('player');
    return this.find(caller.site.id, id);
  }

  list(caller: Caller, filter: PlayerFilter, page: PageRequest): Promise<Page<Player>> {
    return this.directory.list(caller.site.id, { ...filter, id: caller.player?.id }, page);
  }

  update(caller: Caller, id: string, input: PlayerUpdateInput): Promise<Player> {
    const { reason, ...changes } = input;
    if (Object.keys(changes).length === 0)
      throw invalidRequest('displayName', 'Give displayName, banned or nameLocked');
    return this.idempotency.once(caller, {
      request: ['updatePlayer', id, input],
      act: async (commit) => {
        const target = await this.get(caller, id);
        if (!isSiteItself(caller, 'moderation')) await this.names.check(caller, changes.displayName);
        return commit(
          async (tx) => {
            const player = await this.players.lock(tx, { id: target.id }, 'for_no_key_update');
            if (!player) throw notFound('player');
            if (!hasScope(caller, 'moderation')) checkOwnChanges(caller, player, changes);
            return toPlayer(await this.players.update(tx, player, changes));
          },
          (changed) => ({ ...noteOfUpdate(target, changed), reason }),
        );
      },
      reread: (playerId) => this.find(caller.site.id, playerId),
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    // No row may be left with the player's id. So the site stands in as the key's resource, and a player who
    // deletes themselves leaves no key: their token could not repeat the call anyway.
    return this.idempotency.once(caller.player ? { ...caller, idempotencyKey: null } : caller, {
      request: ['deletePlayer', id],
      act: async (commit) => {
        const player = await this.get(caller, id);
        if (!hasScope(caller, 'moderation')) requireSelfService(caller);
        await commit(
          (tx) => this.players.erase(tx, player.id, 'deleted').then(() => caller.site),
          () => ({ target: null }),
        );
        await this.erasure.finish(player.id);
      },
      reread: async () => {},
    });
  }

  private async find(siteId: string, id: string): Promise<Player> {
    return toPlayer(await this.directory.get(siteId, id));
  }
}

function noteOfUpdate(before: Player, { id, displayName, banned, nameLocked }: Player): ChangeNote {
  const formerName = displayName === before.displayName ? undefined : before.displayName;
  const changes = [
    formerName && 'renamed',
    nameLocked !== before.nameLocked && (nameLocked ? 'name locked' : 'name unlocked'),
    banned !== before.banned && (banned ? 'banned' : 'unbanned'),
  ];
  return { playerId: id, formerName, detail: changes.filter(Boolean).join(', ') || undefined };
}

function checkOwnChanges(caller: Caller, player: Player, { banned, nameLocked }: PlayerUpdateInput): void {
  if (banned !== undefined || nameLocked !== undefined)
    throw new ApiError('FORBIDDEN', 'Only the site can set banned and nameLocked.');
  requireSelfService(caller);
  if (player.nameLocked) throw new ApiError('FORBIDDEN', 'The site has locked this name.');
}

function requireSelfService({ site, player }: Caller): void {
  if (player?.kind === 'trial') throw new ApiError('FORBIDDEN', "A trial's token only plays its game.");
  if (!site.selfService)
    throw new ApiError('FORBIDDEN', 'Players cannot rename or delete themselves on this site. Ask the site.');
}
