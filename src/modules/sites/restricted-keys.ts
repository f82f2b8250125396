import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { isUuid } from '../../platform/api/shape.js';
import { Clock } from '../../platform/clock.js';
import { ApiError, notFound } from '../../platform/errors/api-error.js';
import { digest } from '../../platform/secrets.js';
import { type RestrictedKey, SCOPES } from './restricted-keys.dto.js';
import { RestrictedKeyEntity } from './site.entity.js';
import { SitesService } from './sites.service.js';

const KEYS_PER_SITE = 100;

/** The keys that do part of what a site's secret key does. */
@Injectable()
export class RestrictedKeys {
  constructor(
    private readonly db: DataSource,
    private readonly sites: SitesService,
    private readonly clock: Clock,
  ) {}

  /** Never cached, so that a deleted key stops at once in every process. */
  findBySecret(secret: string): Promise<RestrictedKey | null> {
    return this.db.manager.findOneBy(RestrictedKeyEntity, { hash: digest(secret) });
  }

  async get(tx: EntityManager, siteId: string, id: string): Promise<RestrictedKey> {
    const key = isUuid(id) && (await tx.findOneBy(RestrictedKeyEntity, { id, siteId }));
    if (!key) throw notFound('key');
    return key;
  }

  /** Oldest first. */
  list(siteId: string): Promise<RestrictedKey[]> {
    return this.db.manager.find(RestrictedKeyEntity, {
      where: { siteId },
      order: { createdAt: 'ASC', id: 'ASC' },
    });
  }

  async add(
    tx: EntityManager,
    wanted: Omit<RestrictedKey, 'createdAt'>,
    secret: string,
  ): Promise<RestrictedKey> {
    await this.sites.lock(tx, wanted.siteId);
    if ((await tx.countBy(RestrictedKeyEntity, { siteId: wanted.siteId })) >= KEYS_PER_SITE)
      throw new ApiError('LIMIT_REACHED', `A site has at most ${KEYS_PER_SITE} keys. Delete one first.`);
    const scopes = SCOPES.filter((scope) => wanted.scopes.includes(scope));
    const key = { ...wanted, scopes, createdAt: this.clock.now() };
    await tx.insert(RestrictedKeyEntity, { ...key, hash: digest(secret) });
    return key;
  }

  async remove(tx: EntityManager, siteId: string, id: string): Promise<RestrictedKey> {
    const key = await this.get(tx, siteId, id);
    await tx.delete(RestrictedKeyEntity, { id });
    return key;
  }
}
