import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock, DAY } from '../platform/clock.js';
import { prepared } from '../platform/database/prepared.js';
import { digest, newSecret } from '../platform/secrets.js';
import { TokenEntity } from './player.entity.js';
import { type Player, type Session, toPlayer } from './players.dto.js';

export const TOKEN_LIFETIME = 90 * DAY;

export interface TokenHolder {
  player: Player;
  siteId: string;
}

const FIND_HOLDER = `
  SELECT p.id, p.kind, p."displayName", p."externalId", p."siteId", t."expiresAt"
  FROM tokens t JOIN players p ON p.id = t."playerId" WHERE t.hash = $1`;

const findHolder = prepared<Player & { siteId: string; expiresAt: Date }>('find-holder', FIND_HOLDER);

@Injectable()
export class TokensService {
  constructor(
    private readonly db: DataSource,
    private readonly clock: Clock,
  ) {}

  async issue(tx: EntityManager, player: Player): Promise<Session> {
    const token = newSecret('pt');
    const expiresAt = this.clock.after(TOKEN_LIFETIME);
    await tx.insert(TokenEntity, { hash: digest(token), playerId: player.id, expiresAt });
    return { player: toPlayer(player), token, expiresAt: expiresAt.toISOString() };
  }

  /** Finds who a live token names, and extends it. */
  async use(token: string): Promise<TokenHolder | null> {
    const hash = digest(token);
    const [row] = await findHolder(this.db.manager, [hash]);
    if (!row || row.expiresAt <= this.clock.now()) return null;
    // Extended at most once a day, so that an ordinary request writes nothing here.
    if (row.expiresAt < this.clock.after(TOKEN_LIFETIME - DAY)) {
      await this.db.manager.update(TokenEntity, { hash }, { expiresAt: this.clock.after(TOKEN_LIFETIME) });
    }
    return { player: toPlayer(row), siteId: row.siteId };
  }

  async revoke(token: string): Promise<void> {
    await this.db.manager.delete(TokenEntity, { hash: digest(token) });
  }
}
