import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../platform/clock.js';
import { isDuplicate } from '../platform/database/failures.js';
import { ApiError, invalidRequest } from '../platform/errors/api-error.js';
import { Events } from '../platform/events.js';
import { type Caller, requirePlayer } from '../access/caller.js';
import { PlayerEntity } from '../players/player.entity.js';
import type { Player, Session } from '../players/players.dto.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { PLAYERS_MERGED } from '../players/players.events.js';
import { TokensService } from '../players/tokens.service.js';
import type { LoginInput, PlayerInput, RegistrationInput } from './accounts.dto.js';
import { erasePlayer } from './erase-player.js';
import { hashPassword, verifyPassword } from './passwords.js';

/** Every way of getting a token, and of giving one up. */
@Injectable()
export class SessionsService {
  constructor(
    private readonly db: DataSource,
    private readonly events: Events,
    private readonly tokens: TokensService,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  async createPlayer(caller: Caller, input: PlayerInput): Promise<Session> {
    if (input.externalId !== undefined) return this.vouch(caller, input);
    if (input.guestToken !== undefined) throw invalidRequest('guestToken', 'Goes with externalId');
    await this.rates.chargeVisitor(caller, 'guests');
    const guest = this.newPlayer(caller, 'guest', input.displayName);
    return this.db.transaction(async (tx) => {
      await tx.insert(PlayerEntity, guest);
      return this.tokens.issue(tx, guest);
    });
  }

  /** A guest who registers stays the same player. */
  async register(caller: Caller, input: RegistrationInput): Promise<Session> {
    await this.admitPassword(caller);
    const account = {
      kind: 'member' as const,
      displayName: input.displayName ?? input.username.split('@')[0],
      username: foldUsername(input.username),
      passwordHash: await hashPassword(input.password),
    };
    const enrol = async (tx: EntityManager): Promise<Session> => {
      const { player } = caller;
      const promotion = player && (await tx.update(PlayerEntity, { id: player.id, kind: 'guest' }, account));
      if (player && promotion?.affected) return this.tokens.issue(tx, { ...player, ...account });
      const member = { ...this.newPlayer(caller, 'member'), ...account };
      await tx.insert(PlayerEntity, member);
      return this.tokens.issue(tx, member);
    };
    return this.db.transaction(enrol).catch((error) => {
      throw isDuplicate(error)
        ? new ApiError('USERNAME_TAKEN', 'That username is taken. Choose another.')
        : error;
    });
  }

  async login(caller: Caller, input: LoginInput): Promise<Session> {
    await this.admitPassword(caller);
    const account = { siteId: caller.site.id, username: foldUsername(input.username) };
    await this.rates.chargeAccount(account.siteId, account.username);
    const member = await this.db.manager.findOneBy(PlayerEntity, account);
    const isRight = await verifyPassword(input.password, member?.passwordHash ?? null);
    if (!member || !isRight) throw new ApiError('UNAUTHENTICATED', 'The username or the password is wrong.');
    return this.db.transaction((tx) => this.signIn(tx, member, caller.player));
  }

  async logout(caller: Caller): Promise<void> {
    requirePlayer(caller);
    await this.tokens.revoke(caller.credentials.token!);
  }

  /** The site's server says who its user is. */
  private async vouch(
    caller: Caller,
    { externalId, displayName, guestToken }: PlayerInput,
  ): Promise<Session> {
    if (!caller.hasSecretKey) throw new ApiError('FORBIDDEN', "An externalId needs the site's secret key.");
    // A stale guest token must not keep a user from signing in, so one that names nobody here is ignored.
    const holder = guestToken ? await this.tokens.use(guestToken) : null;
    const guest = holder?.siteId === caller.site.id ? holder.player : null;
    const candidate = { ...this.newPlayer(caller, 'member', displayName), externalId };
    return this.db.transaction(async (tx) => {
      const changed = displayName ? ['displayName'] : ['kind'];
      const insert = tx.createQueryBuilder().insert().into(PlayerEntity).values(candidate);
      const { raw } = await insert.orUpdate(changed, ['siteId', 'externalId']).returning('*').execute();
      return this.signIn(tx, raw[0], guest);
    });
  }

  /** If `previous` is a guest, the member takes their games and the guest is gone. */
  private async signIn(tx: EntityManager, member: Player, previous: Player | null): Promise<Session> {
    // Locked so that no game is added to the guest between the hand-over and the deletion.
    const lock = { mode: 'pessimistic_write' } as const;
    const guest =
      previous && (await tx.findOne(PlayerEntity, { where: { id: previous.id, kind: 'guest' }, lock }));
    if (guest) {
      await this.events.emit(tx, PLAYERS_MERGED, { guestId: guest.id, memberId: member.id });
      await erasePlayer(tx, this.events, { ...guest, cause: 'merged' });
    }
    return this.tokens.issue(tx, member);
  }

  private async admitPassword(caller: Caller): Promise<void> {
    if (!caller.site.registration) {
      throw new ApiError(
        'FORBIDDEN',
        'This site has its own accounts. Its server signs users in with a secret key.',
      );
    }
    await this.rates.chargeVisitor(caller, 'logins');
  }

  private newPlayer({ site }: Caller, kind: Player['kind'], name?: string): PlayerEntity {
    const displayName = name ?? `${kind === 'guest' ? 'Guest' : 'Player'} ${randomInt(1000, 10_000)}`;
    const unset = { externalId: null, username: null, passwordHash: null };
    return { id: randomUUID(), siteId: site.id, kind, displayName, ...unset, createdAt: this.clock.now() };
  }
}

function foldUsername(username: string): string {
  return username.normalize('NFKC').toLowerCase();
}
