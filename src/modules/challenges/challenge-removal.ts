import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { HOUR, MINUTE } from '../../platform/clock.js';
import { deleteInBatches } from '../../platform/database/batches.js';
import { ChallengeRounds } from '../contests/challenge-rounds.js';
import { defineJob, type Outcome } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { ChallengeEntity, EntrantEntity } from './challenge.entity.js';

const CLEAR_CHALLENGE_JOB = defineJob({
  name: 'clear-challenge',
  payload: z.object({ id: z.string() }),
  retryDelays: [0, MINUTE, HOUR],
});

/** Makes a challenge gone at once. A worker then clears away its rows, of which there may be millions. */
@Injectable()
export class ChallengeRemoval implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly rounds: ChallengeRounds,
    private readonly jobs: Jobs,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(CLEAR_CHALLENGE_JOB, { run: ({ id }, { signal }) => this.clear(id, signal) });
  }

  /** The challenge must be locked. */
  async begin(tx: EntityManager, id: string): Promise<void> {
    await tx.update(ChallengeEntity, { id }, { isDeleted: true });
    await this.rounds.cancel(tx, id);
    await this.jobs.add(tx, CLEAR_CHALLENGE_JOB, { id });
  }

  private async clear(id: string, signal: AbortSignal): Promise<Outcome> {
    await this.rounds.clear(id, signal);
    await deleteInBatches(this.db, EntrantEntity, { challengeId: id }, signal);
    return async (tx) => {
      await this.rounds.remove(tx, id);
      await tx.delete(ChallengeEntity, { id });
    };
  }
}
