import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Caller, PlayerCaller } from '../access/caller.js';
import { Idempotency, keyReused } from '../access/idempotency.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { networkOf } from '../access/rates.js';
import { isDuplicate } from '../../platform/database/failures.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { digest } from '../../platform/secrets.js';
import { PlayerDirectory } from '../players/player-directory.js';
import type { PlayerEntity } from '../players/player.entity.js';
import { foldUsername, type Session } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import { TokensService } from '../players/tokens.service.js';
import {
  defaultDisplayName,
  type LoginInput,
  type PasswordChangeInput,
  type RegistrationInput,
} from './accounts.dto.js';
import { NameFilter } from './name-filter.js';
import { PasswordHashes } from './password-hashes.js';

const KNOWN_NETWORKS = 8;

/** The accounts that Castellan keeps itself, on sites that allow registration. */
@Injectable()
export class PasswordsService {
  constructor(
    private readonly db: DataSource,
    private readonly players: PlayersService,
    private readonly directory: PlayerDirectory,
    private readonly tokens: TokensService,
    private readonly hashes: PasswordHashes,
    private readonly names: NameFilter,
    private readonly rates: RateLimiter,
    private readonly idempotency: Idempotency,
  ) {}

  async register(caller: Caller, input: RegistrationInput): Promise<Session> {
    await this.admit(caller);
    const displayName = input.displayName ?? defaultDisplayName(input.username);
    await this.names.check(caller, displayName);
    const account = {
      displayName,
      username: foldUsername(input.username),
      passwordHash: await this.hashes.create(input.password),
    };
    const enrol = async (tx: EntityManager): Promise<Session> =>
      this.openSession(
        tx,
        caller,
        await this.players.createAccount(tx, caller.site.id, account, caller.player),
      );
    return this.db.transaction(enrol).catch((error) => {
      throw isDuplicate(error)
        ? new ApiError('USERNAME_TAKEN', 'That username is taken. Choose another.')
        : error;
    });
  }

  async login(caller: Caller, { username, password }: LoginInput): Promise<Session> {
    await this.admit(caller);
    const member = await this.directory.findAccount(caller.site.id, username);
    const isKnown = member?.knownNetworks.includes(networkHash(caller, member)) ?? false;
    await this.rates.chargeLogin(caller, foldUsername(username), isKnown);
    const refusal = new ApiError('UNAUTHENTICATED', 'The username or the password is wrong.');
    if (!(await this.hashes.verify(password, member?.passwordHash ?? null)) || !member) throw refusal;
    return this.db.transaction(async (tx) => {
      if (!(await this.lockIfSamePassword(tx, member))) throw refusal;
      await this.players.mergeGuest(tx, caller.player, member.id);
      return this.openSession(tx, caller, member);
    });
  }

  async change(caller: PlayerCaller, { current, password }: PasswordChangeInput): Promise<void> {
    const { id } = caller.player;
    const member = await this.directory.get(caller.site.id, id);
    if (!member.username) throw new ApiError('FORBIDDEN', 'This player has no password here.');
    await this.admit(caller);
    await this.rates.charge(caller, 'loginsPerAccount');
    await this.idempotency.once(caller, {
      // A fingerprint is a quick hash, so the passwords stay out of it. `reread` compares them instead.
      request: ['changePassword'],
      act: async (commit) => {
        // Not UNAUTHENTICATED, which tells a client to discard its token.
        const refusal = new ApiError('FORBIDDEN', 'The current password is wrong.');
        if (!(await this.hashes.verify(current, member.passwordHash))) throw refusal;
        const passwordHash = await this.hashes.create(password);
        await commit(async (tx) => {
          if (!(await this.lockIfSamePassword(tx, member))) throw refusal;
          await this.players.setPassword(tx, id, passwordHash, caller.credentials.token);
          return member;
        });
      },
      reread: async () => {
        const changed = await this.directory.get(caller.site.id, id);
        if (!(await this.hashes.verify(password, changed.passwordHash))) throw keyReused();
      },
    });
  }

  /** For an operator: gives the account a random password, and ends all its tokens. */
  async reset(siteId: string, username: string): Promise<{ id: string; password: string }> {
    const member = await this.directory.findAccount(siteId, username);
    if (!member)
      throw new ApiError('NOT_FOUND', `Site ${siteId} has no account named ${JSON.stringify(username)}.`);
    const password = randomBytes(12).toString('hex');
    const passwordHash = await this.hashes.create(password);
    await this.db.transaction((tx) => this.players.setPassword(tx, member.id, passwordHash));
    return { id: member.id, password };
  }

  private async openSession(tx: EntityManager, caller: Caller, member: PlayerEntity): Promise<Session> {
    const networks = new Set([networkHash(caller, member), ...member.knownNetworks]);
    await this.players.setKnownNetworks(tx, member.id, [...networks].slice(0, KNOWN_NETWORKS));
    return this.tokens.issue(tx, member);
  }

  /** Checking a password takes long enough for it to be changed meanwhile. */
  private lockIfSamePassword(tx: EntityManager, member: PlayerEntity): Promise<PlayerEntity | null> {
    return this.players.lock(tx, { id: member.id, passwordHash: member.passwordHash! });
  }

  private async admit(caller: Caller): Promise<void> {
    if (!caller.site.registration) {
      throw new ApiError(
        'FORBIDDEN',
        'This site has its own accounts. Its server signs users in with a secret key.',
      );
    }
    await this.rates.chargeVisitor(caller, 'logins');
  }
}

function networkHash({ credentials }: Caller, member: PlayerEntity): string {
  return digest(`${member.id} ${networkOf(credentials.address)}`);
}
