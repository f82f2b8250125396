import { Injectable } from '@nestjs/common';
import { DelayedError } from 'bullmq';
import type { Histogram } from 'prom-client';
import { DataSource, type EntityManager } from 'typeorm';
import { DAY, SECOND } from '../../platform/clock.js';
import { isDuplicate, isOutage } from '../../platform/database/failures.js';
import { Log } from '../../platform/log.js';
import { Metrics } from '../../platform/metrics.js';
import { type QueueEntry, RetryLater } from '../../platform/queue/queues.js';
import { JobEntity } from './job.entity.js';
import { JobFailure, type Outcome, type RunningJob } from './job.js';
import { deleteJob, freeSlot, jobTopic, parkJob, type StoredJob, takeSlot } from './job-store.js';
import { type HandledJob, Jobs } from './jobs.js';
import type { JobStatus } from './jobs.dto.js';
import { type SolverAccount, SolverPool } from './solver/solver-pool.js';

/** Most hints have ended by now, and so save a transaction. */
const SHOW_RUNNING_AFTER = SECOND / 4;
/** So that jobs which failed together are not all retried together. */
const JITTER = 0.1;

type Attempt = HandledJob & StoredJob & { entry: QueueEntry };

/** Makes the attempt that BullMQ asks for, and tells it the result by returning or throwing. */
@Injectable()
export class JobRunner {
  private readonly waits: Histogram;

  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly solver: SolverPool,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    const help = 'Time that a job waited for a worker and for solver threads.';
    this.waits = metrics.timer('castellan_queue_wait_seconds', help, ['queue']);
  }

  async run(entry: QueueEntry, signal: AbortSignal): Promise<void> {
    const { name, data } = entry;
    const kind = this.jobs.kindOf(name);
    try {
      const [job] = await takeSlot(this.db.manager, { id: data.id, name, atOnce: kind.definition.atOnce });
      if (!job) return;
      if (job.slot) return await this.attempt({ ...kind, ...job, entry }, signal);
      await this.park(job, entry);
    } catch (error) {
      if (error instanceof RetryLater) throw error;
      // A shutdown, an outage or a slot that another took first is not the job's fault, so no attempt is counted.
      const lostSlot = isDuplicate(error);
      if (!lostSlot && !signal.aborted) this.log.warn('A job was put off', error, { queue: name });
      await entry.moveToDelayed(Date.now() + (lostSlot ? 0 : SECOND), entry.token);
    }
    throw new DelayedError();
  }

  /** Puts it aside until it is given a slot. The entry goes first, since only a delayed one can be woken. */
  private async park(job: StoredJob, entry: QueueEntry): Promise<void> {
    await entry.moveToDelayed(Date.now() + DAY, entry.token);
    if ((await parkJob(this.db.manager, job)).length === 0) await this.jobs.enqueue([job]);
  }

  private async attempt(job: Attempt, signal: AbortSignal): Promise<void> {
    const facts = { queue: job.name, jobId: job.key ?? job.id };
    const { retryDelays } = job.definition;
    this.log.debug('A job started', facts);
    try {
      if (job.entry.stalledCounter > retryDelays.length) throw new Error('Its workers keep dying.');
      await this.end(job, await this.perform(job, signal));
    } catch (error) {
      const failure = error instanceof JobFailure ? error : undefined;
      if (signal.aborted || (!failure && isOutage(error))) {
        await this.release(job, 0);
        throw error;
      }
      if (failure) this.log.debug('A job failed', { ...facts, error: failure.message });
      else this.log.error('A job failed', error, facts);

      const backOff = retryDelays.at(job.entry.attemptsMade);
      if (backOff === undefined) return this.end(job, (tx) => show(tx, job, 'failed'));
      const delay = Math.round(Math.max(backOff, failure?.retryAfter ?? 0) * (1 + JITTER * Math.random()));
      await this.release(job, delay);
      throw new RetryLater(delay);
    }
  }

  private async perform(job: Attempt, signal: AbortSignal): Promise<Outcome | void> {
    const { name, payload, urgency = 'background' } = job.definition;
    const { siteId, address, requester, entry } = job;
    const waited = Date.now() - entry.timestamp;
    const account: SolverAccount = { name, urgency, siteId, address, requester, spent: 0, waited };
    const running: RunningJob = { signal, search: (task, input) => this.solver.run(task, input, account) };

    let shown: Promise<void> | undefined;
    const timer =
      job.handler.onStatus && setTimeout(() => void (shown = this.showRunning(job)), SHOW_RUNNING_AFTER);
    try {
      return await job.handler.run(payload.parse(job.payload), running);
    } finally {
      clearTimeout(timer);
      await shown;
      if (entry.attemptsMade === 0) this.waits.observe({ queue: name }, account.waited / SECOND);
    }
  }

  private showRunning(job: Attempt): Promise<void> {
    const unlessEnded = { where: { id: job.id }, lock: { mode: 'pessimistic_write' } } as const;
    return this.db
      .transaction(async (tx) => {
        if (await tx.findOne(JobEntity, unlessEnded)) await show(tx, job, 'running');
      })
      .catch((error) => this.log.warn('Could not mark a job as running', error));
  }

  private release(job: Attempt, delay: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      if ((await freeSlot(tx, { ...job, delay })).length === 0) return;
      await show(tx, job, 'queued');
      await this.jobs.passOn(tx, job);
    });
  }

  /** Whoever deletes the row stores the outcome, so a job that ran twice still ends once. */
  private end({ id, name, key }: Attempt, outcome: Outcome | void): Promise<void> {
    return this.db.transaction(async (tx) => {
      const [freed] = await deleteJob(tx, { id, topic: key && jobTopic(name, key) });
      if (!freed) return;
      await outcome?.(tx);
      await this.jobs.passOn(tx, freed);
    });
  }
}

/** A payload that cannot be read has no status to show, and must not keep its job from failing. */
async function show(tx: EntityManager, job: Attempt, status: Exclude<JobStatus, 'done'>): Promise<void> {
  const payload = job.definition.payload.safeParse(job.payload);
  if (payload.success) await job.handler.onStatus?.(tx, payload.data, status);
}
