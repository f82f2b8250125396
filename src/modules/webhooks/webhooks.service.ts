import { randomBytes, randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type QueryDeepPartialEntity } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { Page, type PageRequest } from '../../platform/api/page.js';
import { isUuid } from '../../platform/api/shape.js';
import { Clock, HOUR, SECOND } from '../../platform/clock.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { within } from '../../platform/timeout.js';
import { SitesService } from '../sites/sites.service.js';
import { DeliveryRemoval } from './delivery-removal.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { PrivateAddress, refusePrivateHost } from './public-address.js';
import { WebhookEntity } from './webhook.entity.js';
import {
  EVENT_TYPES,
  type EventType,
  type RotateSecretInput,
  toWebhook,
  type UpdateWebhookInput,
  type Webhook,
  type WebhookInput,
  withoutPassword,
} from './webhooks.dto.js';

const LOOKUP_TIMEOUT = 5 * SECOND;

/** A site's endpoints. */
@Injectable()
export class WebhooksService {
  constructor(
    private readonly db: DataSource,
    private readonly idempotency: Idempotency,
    private readonly sites: SitesService,
    private readonly removal: DeliveryRemoval,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  create(caller: Caller, input: WebhookInput): Promise<Webhook> {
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

  update(caller: Caller, id: string, input: UpdateWebhookInput): Promise<Webhook> {
    return this.idempotency.once(caller, {
      request: ['updateWebhook', id, input],
      act: async (commit) => {
        const { url: stored } = await this.find(this.db.manager, caller, id);
        // A client may send back the URL that it read, whose password is hidden.
        const url = input.url && input.url !== withoutPassword(stored) ? new URL(input.url) : undefined;
        if (url) await this.checkHost(url);
        const changes = {
          ...(url && { url: url.href, enabled: true }),
          ...(input.events && { events: inUsualOrder(input.events) }),
        };
        return toWebhook(await commit((tx) => this.change(tx, caller, id, changes)));
      },
      reread: async () => toWebhook(await this.find(this.db.manager, caller, id)),
    });
  }

  rotateSecret(caller: Caller, id: string, input: RotateSecretInput): Promise<Webhook> {
    const changes = {
      secret: newSecret(),
      previousSecret: () => 'secret',
      previousSecretUntil: input.graceHours > 0 ? this.clock.after(input.graceHours * HOUR) : null,
    };
    return this.idempotency.once(caller, {
      request: ['rotateWebhookSecret', id, input],
      act: async (commit) => withSecret(await commit((tx) => this.change(tx, caller, id, changes))),
      reread: async () => withSecret(await this.find(this.db.manager, caller, id)),
    });
  }

  delete(caller: Caller, id: string): Promise<void> {
    return this.idempotency.once(caller, {
      request: ['deleteWebhook', id],
      act: async (commit) => {
        await commit(async (tx) => {
          await tx.delete(WebhookEntity, { id: (await this.find(tx, caller, id)).id });
          await this.removal.order(tx, id);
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

  private async change(
    tx: EntityManager,
    caller: Caller,
    id: string,
    changes: QueryDeepPartialEntity<WebhookEntity>,
  ): Promise<WebhookEntity> {
    // TypeORM refuses an update that sets nothing.
    if (isUuid(id)) await tx.update(WebhookEntity, { id, siteId: caller.site.id }, { id, ...changes });
    return this.find(tx, caller, id);
  }

  private async insert(
    tx: EntityManager,
    siteId: string,
    { url, events }: WebhookInput,
  ): Promise<WebhookEntity> {
    // So that a site's requests cannot all pass the count at once.
    await this.sites.lock(tx, siteId);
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
      events: inUsualOrder(events ?? EVENT_TYPES),
      secret: newSecret(),
      previousSecret: null,
      previousSecretUntil: null,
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

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

function withSecret(row: WebhookEntity): Webhook {
  return { ...toWebhook(row), secret: row.secret };
}

function inUsualOrder(events: readonly EventType[]): EventType[] {
  return EVENT_TYPES.filter((type) => events.includes(type));
}
