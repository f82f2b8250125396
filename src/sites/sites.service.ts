import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { validate } from '../platform/api/shape.js';
import { Clock, SECOND } from '../platform/clock.js';
import { ApiError } from '../platform/errors/api-error.js';
import { Notifications } from '../platform/notifications.js';
import { digest, newSecret } from '../platform/secrets.js';
import { SiteEntity } from './site.entity.js';
import { ANY_ORIGIN, DEFAULT_SITE_ID, type Site, SiteSettings } from './sites.dto.js';

export interface SiteKeys {
  id: string;
  publishableKey: string | null;
  /** Shown this once: only its hash is kept. */
  secretKey: string | null;
}

const SITES_CHANGED = 'sites';
/** An event empties the cache at once. This bounds how stale it can get if events stop coming. */
const CACHE_LIFETIME = 10 * SECOND;

@Injectable()
export class SitesService implements OnModuleInit {
  private cache = new Map<string, { site: Site; expiry: number }>();

  constructor(
    private readonly db: DataSource,
    private readonly notifications: Notifications,
    private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    this.notifications.subscribe(SITES_CHANGED, () => (this.cache = new Map()));
    const site = { id: DEFAULT_SITE_ID, name: 'Castellan', origins: [ANY_ORIGIN], registration: true };
    const row = { ...site, timeZone: 'UTC', createdAt: this.clock.now() };
    await this.db.createQueryBuilder().insert().into(SiteEntity).values(row).orIgnore().execute();
  }

  async get(id: string): Promise<Site> {
    const site = await this.findBy('id', id);
    if (!site) throw noSuchSite(id);
    return site;
  }

  findByKey(key: string): Promise<Site | null> {
    return isSecretKey(key) ? this.findBy('secretKeyHash', digest(key)) : this.findBy('publishableKey', key);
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
    } = validate(SiteSettings, settings, 'site');
    const id = `site_${randomBytes(8).toString('hex')}`;
    const [publishableKey, secretKey] = [newSecret('pk'), newSecret('sk')];
    const keys = { publishableKey, secretKeyHash: digest(secretKey) };
    const row = { id, name, origins, timeZone, registration, ...keys, createdAt: this.clock.now() };
    await this.db.manager.insert(SiteEntity, row);
    return { id, publishableKey, secretKey };
  }

  update(id: string, settings: SiteSettings): Promise<Site> {
    return this.change(id, validate(SiteSettings, settings, 'site'));
  }

  /** The old keys stop working at once. Players' tokens are not affected. */
  async rotateKeys(id: string, which: { publishable: boolean; secret: boolean }): Promise<SiteKeys> {
    const secretKey = which.secret ? newSecret('sk') : null;
    const { publishableKey } = await this.change(id, {
      publishableKey: which.publishable ? newSecret('pk') : undefined,
      secretKeyHash: secretKey ? digest(secretKey) : undefined,
    });
    return { id, publishableKey, secretKey };
  }

  private change(id: string, changes: Partial<SiteEntity>): Promise<Site> {
    return this.db.transaction(async (tx) => {
      const { affected } = await tx.update(SiteEntity, { id }, { ...changes, id });
      if (!affected) throw noSuchSite(id);
      await this.notifications.publish(tx, SITES_CHANGED);
      return toSite(await tx.findOneByOrFail(SiteEntity, { id }));
    });
  }

  private async findBy(
    field: 'id' | 'publishableKey' | 'secretKeyHash',
    value: string,
  ): Promise<Site | null> {
    // Held across the read: if the cache is replaced meanwhile, the stale row goes into the discarded one.
    const { cache } = this;
    const key = `${field} ${value}`;
    const cached = cache.get(key);
    if (cached && cached.expiry > performance.now()) return cached.site;

    const row = await this.db.manager.findOneBy(SiteEntity, { [field]: value });
    if (!row) return null;
    const site = toSite(row);
    cache.set(key, { site, expiry: performance.now() + CACHE_LIFETIME });
    return site;
  }
}

export function isSecretKey(key: string): boolean {
  return key.startsWith('sk_');
}

function toSite({ id, name, origins, timeZone, registration, publishableKey, createdAt }: SiteEntity): Site {
  return { id, name, origins, timeZone, registration, publishableKey, createdAt };
}

function noSuchSite(id: string): ApiError {
  return new ApiError('NOT_FOUND', `There is no site with the id ${JSON.stringify(id)}.`);
}
