import { Injectable } from '@nestjs/common';
import type { Histogram } from 'prom-client';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock, SECOND } from '../../platform/clock.js';
import { isDuplicate, isOutage } from '../../platform/database/failures.js';
import { Log } from '../../platform/log.js';
import { Metrics } from '../../platform/metrics.js';
import { JobEntity } from './job.entity.js';
import { JobFailure, type Outcome, type RunningJob } from './job.js';
import { type ClaimedJob, claimJob, deleteJob, jobTopic, nextOfGroup } from './job-store.js';
import type { HandledJob } from './jobs.js';
import type { JobStatus } from './jobs.dto.js';
import { type SolverAccount, SolverPool } from './solver/solver-pool.js';

/** Most hints have ended by now, and so save a transaction. */
const SHOW_RUNNING_AFTER = SECOND / 4;

type Attempt = HandledJob & ClaimedJob;

/** Takes a job through one attempt: claimed, run, and then ended or handed back. */
@Injectable()
export class JobRunner {
  /** The ids of the jobs that this process is running. */
  readonly running = new Set<string>();
  private readonly waits: Histogram;

  constructor(
    private readonly db: DataSource,
    private readonly solver: SolverPool,
    private readonly clock: Clock,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    const help = 'Time that a job waited for a worker and for solver threads.';
    this.waits = metrics.timer('castellan_queue_wait_seconds', help, ['queue']);
  }

  /** Goes on to what the job held up: its own retry if that is due at once, or else the next of its group. */
  async run(kind: HandledJob, firstId: string, signal: AbortSignal): Promise<void> {
    const { name, atOnce } = kind.definition;
    for (let id: string | undefined = firstId; id && !signal.aborted;) {
      const job = await this.claim(id, atOnce);
      if (!job) return;
      this.running.add(job.id);
      const retryNow = await this.attempt({ ...kind, ...job }, signal).finally(() =>
        this.running.delete(job.id),
      );
      if (retryNow) continue;
      const { group } = job;
      if (!group) return;
      id = (await nextOfGroup(this.db.manager, { name, group, now: this.clock.now() })).at(0)?.id;
    }
  }

  private async claim(id: string, atOnce: number): Promise<ClaimedJob | undefined> {
    try {
      return (await claimJob(this.db.manager, { id, atOnce, now: this.clock.now() }))[0];
    } catch (error) {
      // Another job of the group took the same slot first. There may be a second.
      if (isDuplicate(error)) return this.claim(id, atOnce);
      throw error;
    }
  }

  /** True if the job is to be retried at once. */
  private async attempt(job: Attempt, signal: AbortSignal): Promise<boolean> {
    const { name, retryDelays } = job.definition;
    const facts = { queue: name, jobId: job.key ?? job.id };
    const retryDelay = retryDelays.at(job.attempts - 1);
    this.log.debug('A job started', facts);
    try {
      if (job.attempts > retryDelays.length + 1) throw new Error('Its worker died during the last attempt.');
      await this.end(job, await this.perform(job, signal));
      return false;
    } catch (error) {
      // A shutdown or an outage is not the job's fault, so the attempt is given back.
      if (!(error instanceof JobFailure) && isOutage(error)) this.log.warn('A job was put off', error, facts);
      else if (!signal.aborted) return this.fail(job, error, retryDelay, facts);
      await this.handBack(job, { attempts: job.attempts - 1 });
      return false;
    }
  }

  private async perform(job: Attempt, signal: AbortSignal): Promise<Outcome | void> {
    const { name, payload, urgency = 'background', retryDelays } = job.definition;
    const { siteId, address, requester, attempts, waitedSeconds } = job;
    const account: SolverAccount = { name, urgency, siteId, address, requester, spent: 0, waited: 0 };
    const running: RunningJob = {
      attempt: attempts,
      isLastAttempt: attempts > retryDelays.length,
      signal,
      search: (task, input) => this.solver.run(task, input, account),
    };

    let shown: Promise<void> | undefined;
    const timer =
      job.handler.onStatus && setTimeout(() => void (shown = this.showRunning(job)), SHOW_RUNNING_AFTER);
    try {
      return await job.handler.run(payload.parse(job.payload), running);
    } finally {
      clearTimeout(timer);
      await shown;
      if (attempts === 1 && waitedSeconds !== null)
        this.waits.observe({ queue: name }, waitedSeconds + account.waited / SECOND);
    }
  }

  private async fail(
    job: Attempt,
    error: unknown,
    delay: number | undefined,
    facts: object,
  ): Promise<boolean> {
    if (error instanceof JobFailure) this.log.debug('A job failed', { ...facts, error: error.message });
    else this.log.error('A job failed', error, facts);
    if (delay === undefined) await this.end(job, (tx) => show(tx, job, 'failed'));
    else await this.handBack(job, { runAt: delay > 0 ? this.clock.after(delay) : null });
    return delay === 0;
  }

  private showRunning(job: Attempt): Promise<void> {
    return this.changeRow(job, { attempts: job.attempts }, 'running').catch((error) =>
      this.log.warn('Could not mark a job as running', error),
    );
  }

  private handBack(job: Attempt, changes: Partial<JobEntity>): Promise<void> {
    return this.changeRow(job, { ...changes, slot: null, leasedUntil: null }, 'queued');
  }

  /** Does nothing if the job has ended, or has passed to another worker since its lease ran out. */
  private changeRow(job: Attempt, changes: Partial<JobEntity>, status: 'queued' | 'running'): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { affected } = await tx.update(JobEntity, { id: job.id, attempts: job.attempts }, changes);
      if (affected) await show(tx, job, status);
    });
  }

  /** Whoever deletes the row stores the outcome, so a job that ran twice still ends once. */
  private end({ id, key, definition }: Attempt, outcome: Outcome | void): Promise<void> {
    return this.db.transaction(async (tx) => {
      const deleted = await deleteJob(tx, { id, topic: key && jobTopic(definition.name, key) });
      if (deleted.length > 0) await outcome?.(tx);
    });
  }
}

/** A payload that cannot be read has no status to show, and must not keep its job from failing. */
async function show(tx: EntityManager, job: Attempt, status: Exclude<JobStatus, 'done'>): Promise<void> {
  const payload = job.definition.payload.safeParse(job.payload);
  if (payload.success) await job.handler.onStatus?.(tx, payload.data, status);
}
