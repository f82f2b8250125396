import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ArrayContains, DataSource, type EntityManager, LessThan, MoreThan, Not } from 'typeorm';
import { Jobs } from '../jobs/jobs.js';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { Events } from '../../platform/events.js';
import { inBatches, PlayerExports } from '../players/player-exports.js';
import { PLAYER_ERASED, PLAYERS_MERGED } from '../players/players.events.js';
import { DELIVERY_JOB } from './delivery.job.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { DeliveryEntity, WebhookEntity } from './webhook.entity.js';
import { type Delivery, type EventType, toDelivery } from './webhooks.dto.js';

export interface WebhookEvent {
  type: EventType | 'ping';
  data: object;
  /** Whose game `data` is. */
  playerId?: string;
}

/** Stores deliveries and their jobs in the caller's transaction, so an event is sent only if its change commits. */
@Injectable()
export class Outbox implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly exports: PlayerExports,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(DeliveryEntity, (now) => ({
      createdAt: LessThan(new Date(now.getTime() - WEBHOOK_LIMITS.deliveryDays * DAY)),
      status: Not('pending'),
    }));
    this.events.on(PLAYERS_MERGED, (tx, { guestId, memberId }) =>
      tx.update(DeliveryEntity, { playerId: guestId }, { playerId: memberId }),
    );
    this.exports.add('webhookEvents', (playerId) => this.export(playerId));
    // A pending delivery is still owed to the site.
    this.events.on(PLAYER_ERASED, (tx, { id }) =>
      tx.delete(DeliveryEntity, { playerId: id, status: Not('pending') }),
    );
  }

  /** To every enabled webhook of the site that wants this type. `describe` is called only if there is one. */
  async publish(
    tx: EntityManager,
    siteId: string,
    type: EventType,
    describe: () => Promise<Omit<WebhookEvent, 'type'>>,
  ): Promise<void> {
    const webhooks = await tx.find(WebhookEntity, {
      where: { siteId, enabled: true, events: ArrayContains([type]) },
      // Otherwise a webhook that is deleted now would fail the change on its foreign key.
      lock: { mode: 'for_key_share' },
    });
    if (webhooks.length === 0) return;
    const event = { type, ...(await describe()) };
    for (const webhook of webhooks) await this.add(tx, webhook, event);
  }

  async add(
    tx: EntityManager,
    webhook: WebhookEntity,
    { type, data, playerId }: WebhookEvent,
  ): Promise<Delivery> {
    const createdAt = this.clock.now();
    const row = {
      id: randomUUID(),
      webhookId: webhook.id,
      type,
      body: JSON.stringify({ type, timestamp: createdAt, data }),
      playerId: playerId ?? null,
      status: 'pending' as const,
      attempts: 0,
      responseStatus: null,
      error: null,
      createdAt,
      lastAttemptAt: null,
    };
    await tx.insert(DeliveryEntity, row);
    await this.addJob(tx, webhook, row.id);
    return toDelivery(row);
  }

  async sendAgain(tx: EntityManager, webhook: WebhookEntity, deliveryId: string): Promise<void> {
    await this.jobs.cancel(tx, DELIVERY_JOB, deliveryId);
    await tx.update(DeliveryEntity, { id: deliveryId }, { status: 'pending' });
    await this.addJob(tx, webhook, deliveryId);
  }

  private async *export(playerId: string): AsyncGenerator<object> {
    const read = (after: string): Promise<DeliveryEntity[]> =>
      this.db.manager.find(DeliveryEntity, {
        where: { playerId, id: MoreThan(after) },
        order: { id: 'ASC' },
        take: 100,
      });
    for await (const { body } of inBatches(read)) yield JSON.parse(body);
  }

  private async addJob(tx: EntityManager, { id, siteId }: WebhookEntity, deliveryId: string): Promise<void> {
    await this.jobs.add(tx, DELIVERY_JOB, { deliveryId }, { key: deliveryId, siteId, group: id });
  }
}
