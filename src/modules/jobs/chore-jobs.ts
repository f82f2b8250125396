import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource, type EntityManager, Raw } from 'typeorm';
import { z } from 'zod';
import { type Chore, Chores } from '../../platform/chores.js';
import { Clock } from '../../platform/clock.js';
import { JobEntity } from './job.entity.js';
import { defineJob, type JobDefinition } from './job.js';
import { Jobs } from './jobs.js';

const Schedule = z.object({ every: z.number() });

/** Runs each chore as a job that, however it ends, adds its own next run. */
@Injectable()
export class ChoreJobs implements OnApplicationBootstrap {
  constructor(
    private readonly db: DataSource,
    private readonly chores: Chores,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
  ) {}

  /** Every module has declared its chores by now. */
  onApplicationBootstrap(): void {
    for (const chore of this.chores.all()) {
      const addNext = (tx: EntityManager): Promise<boolean> =>
        this.add(tx, chore, this.clock.after(chore.every));
      this.jobs.handle(jobOf(chore), {
        run: () => chore.run().then(() => addNext),
        onStatus: async (tx, _, status) => status === 'failed' && addNext(tx),
      });
    }
  }

  /** A chore that is new, or whose period has changed, runs at once and keeps its new period from then on. */
  async storeSchedules(): Promise<void> {
    for (const chore of this.chores.all()) {
      const { name, every } = chore;
      const otherPeriod = Raw((column) => `${column}->>'every' <> :every`, { every: String(every) });
      await this.db.manager.update(
        JobEntity,
        { name, payload: otherPeriod },
        { payload: { every }, runAt: null },
      );
      await this.add(this.db.manager, chore);
    }
  }

  private add(tx: EntityManager, chore: Chore, runAt?: Date): Promise<boolean> {
    return this.jobs.add(tx, jobOf(chore), { every: chore.every }, { key: chore.name, runAt });
  }
}

function jobOf({ name }: Chore): JobDefinition<z.infer<typeof Schedule>> {
  return defineJob({ name, payload: Schedule });
}
