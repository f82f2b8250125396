import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import type { Session } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import { TokensService } from '../players/tokens.service.js';
import type { PlayerInput } from './accounts.dto.js';
import { NameFilter } from './name-filter.js';

/** Gives tokens to guests and to a site's own users, who have no password here, and ends anybody's. */
@Injectable()
export class SignInService {
  constructor(
    private readonly db: DataSource,
    private readonly players: PlayersService,
    private readonly tokens: TokensService,
    private readonly names: NameFilter,
    private readonly rates: RateLimiter,
  ) {}

  async createPlayer(caller: Caller, input: PlayerInput): Promise<Session> {
    if (input.externalId !== undefined) return this.signInSiteUser(caller, input.externalId, input);
    if (input.guestToken !== undefined) throw invalidRequest('guestToken', 'Goes with externalId');
    await this.rates.chargeVisitor(caller, 'guests');
    await this.names.check(caller, input.displayName);
    return this.db.transaction(async (tx) =>
      this.tokens.issue(tx, await this.players.createGuest(tx, caller.site.id, input.displayName)),
    );
  }

  logout({ player, credentials }: Caller): Promise<void> {
    return this.tokens.revoke(player!.id, credentials.token!);
  }

  private async signInSiteUser(
    { site, hasSecretKey }: Caller,
    externalId: string,
    { displayName, guestToken }: PlayerInput,
  ): Promise<Session> {
    if (!hasSecretKey) throw new ApiError('FORBIDDEN', "An externalId needs the site's secret key.");
    // A stale guest token must not keep a user from signing in, so one that names nobody here is ignored.
    const holder = guestToken ? await this.tokens.use(guestToken) : null;
    const guest = holder?.siteId === site.id ? holder.player : null;
    return this.db.transaction(async (tx) => {
      const member = await this.players.findOrCreateMember(tx, site.id, externalId, displayName);
      await this.players.mergeGuest(tx, guest, member.id);
      return this.tokens.issue(tx, member);
    });
  }
}
