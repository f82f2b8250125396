import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { JobFailure, type Outcome } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { Clock } from '../../platform/clock.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { DELIVERY_JOB } from './delivery.job.js';
import { type Answer, post } from './post.js';
import { DeliveryEntity, WebhookEntity } from './webhook.entity.js';
import type { DeliveryStatus } from './webhooks.dto.js';

const GONE = 410;

/** Makes each attempt at a delivery, on a worker. It holds no database connection while it waits for the answer. */
@Injectable()
export class Sender implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(DELIVERY_JOB, {
      run: ({ deliveryId }, { signal }) => this.attempt(deliveryId, signal),
      onStatus: async (tx, { deliveryId }, status) => status === 'failed' && this.giveUp(tx, deliveryId),
    });
  }

  private async attempt(id: string, shutdown: AbortSignal): Promise<Outcome | void> {
    const { manager } = this.db;
    const delivery = await manager.findOneBy(DeliveryEntity, { id });
    const webhook = delivery && (await manager.findOneBy(WebhookEntity, { id: delivery.webhookId }));
    if (!delivery || !webhook) return;
    if (!webhook.enabled) return (tx) => this.giveUp(tx, id);

    const message = { id, body: delivery.body, url: webhook.url, secret: webhook.secret };
    const answer = await post(message, this.settings.WEBHOOK_ALLOW_PRIVATE, shutdown);
    const { responseStatus: status, error } = answer;
    if (status !== null && status >= 200 && status < 300)
      return (tx) => this.record(tx, id, answer, 'delivered');
    if (status === GONE) {
      return async (tx) => {
        await tx.update(WebhookEntity, { id: webhook.id }, { enabled: false });
        await this.record(tx, id, answer, 'failed');
      };
    }
    shutdown.throwIfAborted();
    await this.record(manager, id, answer);
    throw new JobFailure(error ?? `The receiver answered ${status}`);
  }

  private record(tx: EntityManager, id: string, answer: Answer, status?: DeliveryStatus): Promise<unknown> {
    const attempt = { attempts: () => 'attempts + 1', lastAttemptAt: this.clock.now() };
    return tx.update(DeliveryEntity, { id }, { ...answer, ...attempt, status });
  }

  private giveUp(tx: EntityManager, id: string): Promise<unknown> {
    return tx.update(DeliveryEntity, { id }, { status: 'failed' });
  }
}
