import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager, type FindOptionsWhere, LessThanOrEqual, MoreThan } from 'typeorm';
import { validate } from '../../platform/api/shape.js';
import { Clock, HOUR, SECOND } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Notifications } from '../../platform/notifications.js';
import { digest, newSecret } from '../../platform/secrets.js';
import { RetiredKeyEntity, SiteEntity } from './site.entity.js';
import { ANY_ORIGIN, DEFAULT_SITE_ID, type Site, SiteSettings } from './sites.dto.js';

export interface SiteKeys {
  id: string;
  publishableKey: string | null;
  /** Shown this once: only its hash is kept. */
  secretKey: string | null;
}

interface Rotation {
  publishable: boolean;
  secret: boolean;
  /** How long the old keys go on working. */
  graceHours?: number;
}

/** A site, and for a retired key, when the key stops naming it. */
interface Found {
  site: Site;
  expiresAt?: Date;
}

const SITES_CHANGED = 'sites';
/** An event empties the cache at once. This bounds how stale it can get if events stop coming. */
const CACHE_LIFETIME = 10 * SECOND;
const emptyCache = (): LRUCache<string, Found> => new LRUCache({ max: 10_000, ttl: CACHE_LIFETIME });

@Injectable()
export class SitesService implements OnModuleInit {
  private cache = emptyCache();

  constructor(
    private readonly db: DataSource,
    private readonly notifications: Notifications,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    this.notifications.subscribe(SITES_CHANGED, () => (this.cache = emptyCache()));
    const site = { id: DEFAULT_SITE_ID, name: 'Castellan', origins: [ANY_ORIGIN], registration: true };
    const row = { ...site, timeZone: 'UTC', hashKey: newSecret('hk'), createdAt: this.clock.now() };
    await this.db.createQueryBuilder().insert().into(SiteEntity).values(row).orIgnore().execute();
  }

  /** Inside a transaction, pass it: a site that is not cached has to be read. */
  async get(id: string, tx: EntityManager = this.db.manager): Promise<Site> {
    const found = await this.cached(`id ${id}`, () => findSite(tx, { id }));
    if (!found) throw noSuchSite(id);
    return found.site;
  }

  async findByKey(key: string): Promise<Site | null> {
    const hash = digest(key);
    const { manager } = this.db;
    const current = isSecretKey(key) ? { secretKeyHash: hash } : { publishableKey: key };
    // In this order, a key that is retired between the two reads is found by the second.
    const read = async (): Promise<Found | null> =>
      (await findSite(manager, current)) ?? findByRetiredKey(manager, hash);
    const found = await this.cached(`key ${hash}`, read);
    const hasExpired = found?.expiresAt !== undefined && found.expiresAt <= this.clock.now();
    return found && !hasExpired ? found.site : null;
  }

  /** Makes a site's transactions take turns, so that they cannot all pass one of its limits at once. */
  async lock(tx: EntityManager, id: string): Promise<void> {
    await tx.findOne(SiteEntity, { where: { id }, lock: { mode: 'for_no_key_update' } });
  }

  async list(): Promise<Site[]> {
    const rows = await this.db.manager.find(SiteEntity, { order: { createdAt: 'ASC' } });
    return rows.map(toSite);
  }

  async create(settings: SiteSettings & { name: string }): Promise<SiteKeys> {
    const {
      name,
      origins = [],
      timeZone = 'UTC',
      registration = false,
      selfService = true,
      guestDaily = false,
    } = validate(SiteSettings, settings, 'site');
    const id = `site_${randomBytes(8).toString('hex')}`;
    const [publishableKey, secretKey] = [newSecret('pk'), newSecret('sk')];
    const keys = { publishableKey, secretKeyHash: digest(secretKey), hashKey: newSecret('hk') };
    const row = {
      id,
      name,
      origins,
      timeZone,
      registration,
      selfService,
      guestDaily,
      ...keys,
      createdAt: this.clock.now(),
    };
    await this.db.manager.insert(SiteEntity, row);
    return { id, publishableKey, secretKey };
  }

  update(id: string, settings: SiteSettings): Promise<Site> {
    const changes = validate(SiteSettings, settings, 'site');
    return this.db.transaction((tx) => this.change(tx, id, changes));
  }

  async blockedWords(id: string): Promise<string[]> {
    const site = await this.db.manager.findOneOrFail(SiteEntity, {
      select: { blockedWords: true },
      where: { id },
    });
    return site.blockedWords;
  }

  setBlockedWords(tx: EntityManager, id: string, blockedWords: string[]): Promise<Site> {
    return this.change(tx, id, { blockedWords });
  }

  /** Players' tokens are not affected. */
  rotateKeys(id: string, { publishable, secret, graceHours = 0 }: Rotation): Promise<SiteKeys> {
    const expiresAt = this.clock.after(graceHours * HOUR);
    return this.db.transaction(async (tx) => {
      const old = await tx.findOne(SiteEntity, { where: { id }, lock: { mode: 'for_no_key_update' } });
      if (!old) throw noSuchSite(id);
      const publishableHash = old.publishableKey && digest(old.publishableKey);
      if (publishable) await retire(tx, publishableHash, { siteId: id, kind: 'publishable', expiresAt });
      if (secret) await retire(tx, old.secretKeyHash, { siteId: id, kind: 'secret', expiresAt });
      // Deleted, and not left to expire, so that no grace means at once whatever a server's clock says.
      await tx.delete(RetiredKeyEntity, { siteId: id, expiresAt: LessThanOrEqual(this.clock.now()) });

      const secretKey = secret ? newSecret('sk') : null;
      const { publishableKey } = await this.change(tx, id, {
        publishableKey: publishable ? newSecret('pk') : undefined,
        secretKeyHash: secretKey ? digest(secretKey) : undefined,
      });
      return { id, publishableKey, secretKey };
    });
  }

  private async change(tx: EntityManager, id: string, changes: Partial<SiteEntity>): Promise<Site> {
    const { affected } = await tx.update(SiteEntity, { id }, { ...changes, id });
    if (!affected) throw noSuchSite(id);
    await this.notifications.publish(tx, SITES_CHANGED);
    return toSite(await tx.findOneByOrFail(SiteEntity, { id }));
  }

  private async cached(key: string, read: () => Promise<Found | null>): Promise<Found | null> {
    // Held across the read: if the cache is replaced meanwhile, the stale row goes into the discarded one.
    const { cache } = this;
    const known = cache.get(key);
    if (known) return known;

    const found = await read();
    if (found) cache.set(key, found);
    return found;
  }
}

async function findSite(tx: EntityManager, where: FindOptionsWhere<SiteEntity>): Promise<Found | null> {
  const row = await tx.findOneBy(SiteEntity, where);
  return row && { site: toSite(row) };
}

async function findByRetiredKey(tx: EntityManager, hash: string): Promise<Found | null> {
  const key = await tx.findOneBy(RetiredKeyEntity, { hash });
  const found = key && (await findSite(tx, { id: key.siteId }));
  return found && { ...found, expiresAt: key.expiresAt };
}

/** Keys that were retired earlier end no later than this one, so a rotation with no grace ends them all. */
async function retire(
  tx: EntityManager,
  hash: string | null,
  key: Omit<RetiredKeyEntity, 'hash'>,
): Promise<void> {
  const { expiresAt } = key;
  await tx.update(RetiredKeyEntity, { ...key, expiresAt: MoreThan(expiresAt) }, { expiresAt });
  if (hash) await tx.insert(RetiredKeyEntity, { ...key, hash });
}

export function isSecretKey(key: string): boolean {
  return key.startsWith('sk_');
}

function toSite({ secretKeyHash: _secret, hashKey: _key, ...site }: SiteEntity): Site {
  return site;
}

function noSuchSite(id: string): ApiError {
  return new ApiError('NOT_FOUND', `There is no site with the id ${JSON.stringify(id)}.`);
}
