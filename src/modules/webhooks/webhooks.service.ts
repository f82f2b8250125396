import { randomBytes, randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { Page, type PageRequest } from '../../platform/api/page.js';
import { isUuid } from '../../platform/api/shape.js';
import { Clock, SECOND } from '../../platform/clock.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { within } from '../../platform/timeout.js';
import { SiteEntity } from '../sites/site.entity.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { PrivateAddress, refusePrivateHost } from './public-address.js';
import { WebhookEntity } from './webhook.entity.js';
import { EVENT_TYPES, toWebhook, type Webhook, type WebhookInput } from './webhooks.dto.js';

const LOOKUP_TIMEOUT = 5 * SECOND;

/** A site's endpoints. */
@Injectable()
export class WebhooksService {
  constructor(
    private readonly db: DataSource,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  create(caller: Caller, input: WebhookInput): Promise<Webhook> {
    const withSecret = (row: WebhookEntity): Webhook => ({ ...toWebhook(row), secret: row.secret });
    return this.idempotency.once(caller, {
      request: ['createWebhook', input],
      act: async (commit) => {
        await this.checkHost(new URL(input.url));
        return withSecret(await commit((tx) => this.insert(tx, caller.site.id, input)));
      },
      // A repeat means that the first answer was lost, and the secret with it.
      reread: async (id) => withSecret(await this.find(this.db.manager, caller, id)),
    });
  }

  async list({ site }: Caller, page: PageRequest): Promise<Page<Webhook>> {
    const order = { createdAt: 'ASC', id: 'ASC' } as const;
    const rows = await this.db.manager.find(WebhookEntity, { where: { siteId: site.id }, order });
    return Page.of(rows.map(toWebhook), page);
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.idempotency.once(caller, {
      request: ['deleteWebhook', id],
      act: async (commit) => {
        await commit(async (tx) => {
          await tx.delete(WebhookEntity, { id: (await this.find(tx, caller, id)).id });
          return { id };
        });
      },
      reread: async () => {},
    });
  }

  async find(tx: EntityManager, { site }: Caller, id: string): Promise<WebhookEntity> {
    const row = isUuid(id) && (await tx.findOneBy(WebhookEntity, { id, siteId: site.id }));
    if (!row) throw notFound('webhook');
    return row;
  }

  private async insert(
    tx: EntityManager,
    siteId: string,
    { url, events }: WebhookInput,
  ): Promise<WebhookEntity> {
    // The lock makes a site's requests take turns, so that they cannot all pass the count at once.
    await tx.findOne(SiteEntity, { where: { id: siteId }, lock: { mode: 'for_no_key_update' } });
    const { webhooksPerSite } = WEBHOOK_LIMITS;
    if ((await tx.countBy(WebhookEntity, { siteId })) >= webhooksPerSite)
      throw new ApiError(
        'LIMIT_REACHED',
        `A site has at most ${webhooksPerSite} webhooks. Delete one first.`,
      );
    const row = {
      id: randomUUID(),
      siteId,
      url: new URL(url).href,
      events: EVENT_TYPES.filter((type) => events?.includes(type) ?? true),
      secret: `whsec_${randomBytes(32).toString('base64')}`,
      enabled: true,
      createdAt: this.clock.now(),
    };
    await tx.insert(WebhookEntity, row);
    return row;
  }

  private async checkHost(url: URL): Promise<void> {
    if (this.settings.WEBHOOK_ALLOW_PRIVATE) return;
    await within(LOOKUP_TIMEOUT, refusePrivateHost(url)).catch((error) => {
      throw invalidRequest(
        'url',
        error instanceof PrivateAddress ? error.message : `${url.hostname} has no address`,
      );
    });
  }
}
