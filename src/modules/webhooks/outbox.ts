import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import { Jobs } from '../jobs/jobs.js';
import { Clock } from '../../platform/clock.js';
import { Events } from '../../platform/events.js';
import { inBatches, PlayerExports } from '../players/player-exports.js';
import { PLAYERS_MERGED } from '../players/players.events.js';
import { insertDelivery, type Subscriber, subscribersOf } from './delivery-store.js';
import { DELIVERY_JOB } from './delivery.job.js';
import { DeliveryEntity } from './webhook.entity.js';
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
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(PLAYERS_MERGED, (tx, { guestId, memberId }) =>
      tx.update(DeliveryEntity, { playerId: guestId }, { playerId: memberId }),
    );
    this.exports.add('webhookEvents', (playerId) => this.export(playerId));
  }

  /** To every enabled webhook of the site that wants this type. `describe` is called only if there is one. */
  async publish(
    tx: EntityManager,
    siteId: string,
    type: EventType,
    describe: () => Promise<Omit<WebhookEvent, 'type'>>,
  ): Promise<void> {
    const webhooks = await subscribersOf(tx, { siteId, type });
    if (webhooks.length === 0) return;
    const event = { type, ...(await describe()) };
    for (const webhook of webhooks) await this.add(tx, webhook, event);
  }

  async add(
    tx: EntityManager,
    webhook: Subscriber,
    { type, data, playerId }: WebhookEvent,
  ): Promise<Delivery> {
    const createdAt = this.clock.now();
    const row = {
      id: randomUUID(),
      webhookId: webhook.id,
      type,
      body: JSON.stringify({ type, timestamp: createdAt, data }),
      playerId: playerId ?? null,
      playerErased: type === 'player.deleted',
      status: 'pending' as const,
      attempts: 0,
      responseStatus: null,
      error: null,
      createdAt,
      lastAttemptAt: null,
    };
    await insertDelivery(tx, row);
    await this.addJob(tx, webhook, row.id);
    return toDelivery(row);
  }

  async sendAgain(tx: EntityManager, webhook: Subscriber, deliveryId: string): Promise<void> {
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

  private async addJob(tx: EntityManager, { id, siteId }: Subscriber, deliveryId: string): Promise<void> {
    await this.jobs.add(tx, DELIVERY_JOB, { deliveryId }, { key: deliveryId, siteId, group: id });
  }
}
