import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { SECOND } from '../../platform/clock.js';
import { repeatWithRests } from '../../platform/database/batches.js';
import { Log } from '../../platform/log.js';
import { Metrics, type Reading } from '../../platform/metrics.js';
import { type QueueEntry, Queues } from '../../platform/queue/queues.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { Admission } from '../access/admission.js';
import { concurrencies, QUEUE_NAMES } from './job-queues.js';
import { JobRunner } from './job-runner.js';
import { countJobs, takeJobsToCheck } from './job-store.js';
import { Jobs } from './jobs.js';
import { SolverPool } from './solver/solver-pool.js';

const CHECK_EVERY = 2 * SECOND;
/** The age at which a job stops giving way to requests. */
const LONGEST_DEFERRAL = 30 * SECOND;

/** Takes jobs and chores from the queues, in a process that calls `start`, and puts back what the queues have lost. */
@Injectable()
export class JobWorker implements OnModuleInit {
  private readonly stopping = new AbortController();
  private checking?: Promise<void>;

  constructor(
    private readonly db: DataSource,
    private readonly queues: Queues,
    private readonly jobs: Jobs,
    private readonly chores: Chores,
    private readonly runner: JobRunner,
    private readonly solver: SolverPool,
    private readonly admission: Admission,
    private readonly log: Log,
    private readonly metrics: Metrics,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    // Every running job may listen to it.
    setMaxListeners(0, this.stopping.signal);
  }

  onModuleInit(): void {
    this.metrics.gauge('castellan_queue_jobs', 'Jobs of each kind.', ['queue', 'state'], () => this.depths());
  }

  async start(): Promise<void> {
    const concurrency = concurrencies(this.settings.SOLVER_THREADS);
    for (const queue of QUEUE_NAMES)
      await this.queues.consume(queue, concurrency[queue], (entry) => this.take(entry));
    this.checking = this.keepChecking();
  }

  /** Takes no more jobs, and hands the running ones back. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const stopped = this.queues.stopWorking(this.checking);
    this.solver.stop();
    await stopped;
  }

  /** The chores go first: while the queue is down that fails, and the rows stay due for their check. */
  async restoreQueues(): Promise<void> {
    await this.queues.schedule('plain', this.chores.all());
    await repeatWithRests(async () => {
      const jobs = await takeJobsToCheck(this.db.manager, {});
      await this.jobs.enqueue(jobs);
      return jobs.length;
    }, this.stopping.signal);
  }

  private async take(entry: QueueEntry): Promise<void> {
    if (entry.repeatJobKey) return this.chores.runUnlessRunning(entry.name);
    if (!this.jobs.kindOf(entry.name).definition.urgency) await this.giveWay(entry);
    await this.runner.run(entry, this.stopping.signal);
  }

  /** In a process that also serves the API, a rush of wins would otherwise compete with its own webhooks. */
  private async giveWay({ timestamp }: QueueEntry): Promise<void> {
    const mayWait = (): boolean => Date.now() < timestamp + LONGEST_DEFERRAL && !this.stopping.signal.aborted;
    while (this.admission.isBusy && mayWait()) await sleep(SECOND / 4);
  }

  private async keepChecking(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.restoreQueues().catch(
        (error) => signal.aborted || this.log.warn('Could not check on jobs', error),
      );
      await sleep(CHECK_EVERY, undefined, { signal }).catch(() => {});
    }
  }

  private async depths(): Promise<Reading[]> {
    const counts = await countJobs(this.db.manager, {});
    return [...this.jobs.handled.keys()].flatMap((queue) =>
      (['waiting', 'active'] as const).map((state) => ({
        labels: { queue, state },
        value: counts.find(({ name }) => name === queue)?.[state] ?? 0,
      })),
    );
  }
}
