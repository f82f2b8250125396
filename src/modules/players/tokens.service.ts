import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThanOrEqual, Not } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY, HOUR } from '../../platform/clock.js';
import { digest, newSecret } from '../../platform/secrets.js';
import { PlayerExports } from './player-exports.js';
import { TokenEntity } from './player.entity.js';
import { type Player, type Session, toPlayer } from './players.dto.js';
import { HOLDER_ALONE, type HolderLoader, holderLoader, type HolderRead } from './token-holders.js';

export const TOKEN_LIFETIME = 90 * DAY;
/** Short, and never extended, because it outlives the key that asked for it. */
const TRIAL_TOKEN_LIFETIME = 2 * HOUR;

export interface TokenHolder {
  player: Player;
  siteId: string;
  joined?: object;
}

/** A row to read in the same statement as a token: see `withTokenHolder`. */
export interface JoinedRead {
  read: HolderRead;
  id: string;
}

@Injectable()
export class TokensService implements OnModuleInit {
  private readonly loaders = new Map<HolderRead, HolderLoader>();

  constructor(
    private readonly db: DataSource,
    private readonly exports: PlayerExports,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(TokenEntity, (now) => ({ expiresAt: LessThanOrEqual(now) }));
    this.exports.add('tokens', (playerId) => this.expiriesOf(playerId));
  }

  async issue(tx: EntityManager, player: Player): Promise<Session> {
    const token = newSecret('pt');
    const expiresAt = this.clock.after(player.kind === 'trial' ? TRIAL_TOKEN_LIFETIME : TOKEN_LIFETIME);
    const issuedToGuest = player.kind === 'guest';
    await tx.insert(TokenEntity, { hash: digest(token), playerId: player.id, expiresAt, issuedToGuest });
    return { player: toPlayer(player), token, expiresAt: expiresAt.toISOString() };
  }

  /** Finds who a live token names, and extends it. */
  async use(
    token: string,
    { read = HOLDER_ALONE, id }: Partial<JoinedRead> = {},
  ): Promise<TokenHolder | null> {
    const hash = digest(token);
    if (!this.loaders.has(read)) this.loaders.set(read, holderLoader(this.db.manager, read));
    const row = await this.loaders.get(read)!.load({ hash, id });
    if (!row) return null;
    const { holder } = row;
    const expiresAt = new Date(holder.expiresAt);
    if (expiresAt <= this.clock.now()) return null;
    // Extended at most once a day, so that an ordinary request writes nothing here.
    if (holder.kind !== 'trial' && expiresAt < this.clock.after(TOKEN_LIFETIME - DAY)) {
      await this.db.manager.update(TokenEntity, { hash }, { expiresAt: this.clock.after(TOKEN_LIFETIME) });
    }
    return { player: toPlayer(holder), siteId: holder.siteId, joined: row.id ? row : undefined };
  }

  /** Also ends the token that the player had as a guest, which their browser may still hold. */
  async revoke(playerId: string, token: string): Promise<void> {
    await this.db.manager.delete(TokenEntity, [{ hash: digest(token) }, { playerId, issuedToGuest: true }]);
  }

  async revokeAll(tx: EntityManager, playerId: string, keptToken?: string): Promise<void> {
    await tx.delete(TokenEntity, { playerId, ...(keptToken && { hash: Not(digest(keptToken)) }) });
  }

  private async *expiriesOf(playerId: string): AsyncGenerator<object> {
    yield* await this.db.manager.find(TokenEntity, { select: { expiresAt: true }, where: { playerId } });
  }
}
