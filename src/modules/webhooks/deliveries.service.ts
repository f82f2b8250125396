import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid } from '../../platform/api/shape.js';
import { ApiError, notFound } from '../../platform/errors/api-error.js';
import { Outbox } from './outbox.js';
import { DeliveryEntity, WebhookEntity } from './webhook.entity.js';
import { type Delivery, toDelivery } from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

const Cursor = z.tuple([z.int().min(0)]);

/** What a site can see of its deliveries, and do about them. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly db: DataSource,
    private readonly webhooks: WebhooksService,
    private readonly outbox: Outbox,
    private readonly idempotency: Idempotency,
  ) {}

  async list(caller: Caller, webhookId: string, page: PageRequest): Promise<Page<Delivery>> {
    await this.webhooks.find(this.db.manager, caller, webhookId);
    const before = readCursor(Cursor, page);
    const rows = await this.db.manager.find(DeliveryEntity, {
      where: { webhookId, ...(before && { number: LessThan(String(before[0])) }) },
      order: { number: 'DESC' },
      take: page.limit + 1,
    });
    return new Page(
      rows.map((row) => edge(toDelivery(row), [Number(row.number)])),
      page,
    );
  }

  ping(caller: Caller, webhookId: string): Promise<Delivery> {
    return this.send(caller, webhookId, ['pingWebhook', webhookId], async (tx, webhook) => {
      await tx.update(WebhookEntity, { id: webhookId }, { enabled: true });
      return this.outbox.add(tx, webhook, { type: 'ping', data: { webhookId } });
    });
  }

  /** Sends it now, whatever its status, and starts its back-off again. */
  retry(caller: Caller, webhookId: string, id: string): Promise<Delivery> {
    return this.send(caller, webhookId, ['retryDelivery', webhookId, id], async (tx, webhook) => {
      const delivery = await this.find(tx, webhookId, id);
      if (!webhook.enabled) throw new ApiError('FORBIDDEN', 'This webhook is disabled. Ping it first.');
      await this.outbox.sendAgain(tx, webhook, id);
      return toDelivery({ ...delivery, status: 'pending' });
    });
  }

  private send(
    caller: Caller,
    webhookId: string,
    request: unknown[],
    write: (tx: EntityManager, webhook: WebhookEntity) => Promise<Delivery>,
  ): Promise<Delivery> {
    return this.idempotency.once(caller, {
      request,
      act: (commit) => commit(async (tx) => write(tx, await this.webhooks.find(tx, caller, webhookId))),
      reread: async (id) => toDelivery(await this.find(this.db.manager, webhookId, id)),
    });
  }

  private async find(tx: EntityManager, webhookId: string, id: string): Promise<DeliveryEntity> {
    const row = isUuid(id) && (await tx.findOneBy(DeliveryEntity, { id, webhookId }));
    if (!row) throw notFound('delivery');
    return row;
  }
}
