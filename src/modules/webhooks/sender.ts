import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { JobFailure, type Outcome } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { Clock } from '../../platform/clock.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { deliveryToSend, recordAttempt } from './delivery-store.js';
import { DELIVERY_JOB } from './delivery.job.js';
import { post } from './post.js';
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
    const [delivery] = await deliveryToSend(manager, { id });
    // An event that raced the deletion of its webhook may have been missed by the clearing up.
    if (!delivery) return (tx) => tx.delete(DeliveryEntity, { id });
    if (!delivery.enabled) return (tx) => this.giveUp(tx, id);

    const { webhookId, url, body, secret, previousSecret, previousSecretUntil } = delivery;
    const isRotating = previousSecretUntil !== null && previousSecretUntil > this.clock.now();
    const secrets = isRotating ? [secret, previousSecret!] : [secret];
    const answer = await post({ id, body, url, secrets }, this.settings.WEBHOOK_ALLOW_PRIVATE, shutdown);
    const record = (tx: EntityManager, status: DeliveryStatus): Promise<unknown> =>
      recordAttempt(tx, { ...answer, id, status, now: this.clock.now() });

    const { responseStatus: status, error, retryAfter } = answer;
    if (status !== null && status >= 200 && status < 300) return (tx) => record(tx, 'delivered');
    // The URL may have been changed meanwhile, and the new one is not gone.
    if (
      status === GONE &&
      (await manager.update(WebhookEntity, { id: webhookId, url }, { enabled: false })).affected
    )
      return (tx) => record(tx, 'failed');
    shutdown.throwIfAborted();
    await record(manager, 'pending');
    throw new JobFailure(error ?? `The receiver answered ${status}`, retryAfter);
  }

  private giveUp(tx: EntityManager, id: string): Promise<unknown> {
    return tx.update(DeliveryEntity, { id }, { status: 'failed' });
  }
}
