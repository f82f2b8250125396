import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, LessThan, Not } from 'typeorm';
import { z } from 'zod';
import { Chores } from '../../platform/chores.js';
import { DAY, HOUR, MINUTE } from '../../platform/clock.js';
import { repeatWithRests } from '../../platform/database/batches.js';
import { Events } from '../../platform/events.js';
import { defineJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { PLAYER_ERASED } from '../players/players.events.js';
import { deleteSomeDeliveries } from './delivery-store.js';
import { DELIVERY_JOB } from './delivery.job.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { DeliveryEntity } from './webhook.entity.js';

const REMOVAL_JOB = defineJob({
  name: 'remove-deliveries',
  payload: z.object({ webhookId: z.uuid() }),
  retryDelays: [0, MINUTE, HOUR, DAY],
});

/** Removes the deliveries that are old, and those of a player or a webhook that has been deleted. */
@Injectable()
export class DeliveryRemoval implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly events: Events,
    private readonly chores: Chores,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(DeliveryEntity, (now) => ({
      createdAt: LessThan(new Date(now.getTime() - WEBHOOK_LIMITS.deliveryDays * DAY)),
      status: Not('pending'),
    }));
    // A pending delivery is still owed to the site.
    this.events.on(PLAYER_ERASED, async (tx, { id }) => {
      await tx.update(DeliveryEntity, { playerId: id, status: 'pending' }, { playerErased: true });
      await tx.delete(DeliveryEntity, { playerId: id, status: Not('pending') });
    });
    this.jobs.handle(REMOVAL_JOB, { run: ({ webhookId }, { signal }) => this.removeAll(webhookId, signal) });
  }

  /** There may be millions, so a job removes them. */
  async order(tx: EntityManager, webhookId: string): Promise<void> {
    await this.jobs.add(tx, REMOVAL_JOB, { webhookId }, { key: webhookId });
  }

  private async removeAll(webhookId: string, signal: AbortSignal): Promise<void> {
    await this.jobs.cancelGroup(DELIVERY_JOB, webhookId, signal);
    let after = '0';
    await repeatWithRests(async () => {
      const [{ rows, last }] = await deleteSomeDeliveries(this.db.manager, { webhookId, after });
      after = last;
      return rows;
    }, signal);
  }
}
