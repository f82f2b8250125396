import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, In, IsNull, Not, Raw } from 'typeorm';
import { Clock, SECOND } from '../../platform/clock.js';
import { Log } from '../../platform/log.js';
import { Metrics, type Reading } from '../../platform/metrics.js';
import { type QueueEntry, Queues } from '../../platform/queue/queues.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { ChoreJobs } from './chore-jobs.js';
import { JobEntity } from './job.entity.js';
import { concurrencies, QUEUE_NAMES, queueOf } from './job-queues.js';
import { JobRunner } from './job-runner.js';
import { countJobs, dueJobs, LEASE_END } from './job-store.js';
import { Jobs } from './jobs.js';
import { SolverPool } from './solver/solver-pool.js';

const SWEEP_EVERY = 2 * SECOND;

const IS_RUNNING = { slot: Not(IsNull()) };

/** Takes jobs from the queues, in a process that calls `start`, and puts back whatever the queues have lost. */
@Injectable()
export class JobWorker implements OnModuleInit {
  private readonly stopping = new AbortController();
  private loops: Promise<void>[] = [];

  constructor(
    private readonly db: DataSource,
    private readonly queues: Queues,
    private readonly jobs: Jobs,
    private readonly chores: ChoreJobs,
    private readonly runner: JobRunner,
    private readonly solver: SolverPool,
    private readonly clock: Clock,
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
    await this.chores.storeSchedules();
    const concurrency = concurrencies(this.settings.SOLVER_THREADS);
    for (const queue of QUEUE_NAMES)
      await this.queues.consume(queue, concurrency[queue], (entry) => this.take(entry));
    // Two loops, so that a queue that hangs cannot cost a lease.
    this.loops = [this.repeat(() => this.renewLeases()), this.repeat(() => this.sweep())];
  }

  /** Takes no more jobs, and hands the running ones back. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const stopped = this.queues.stopWorking(this.loops);
    this.solver.stop();
    await stopped;
  }

  /** Enqueues the jobs whose time has come, whose worker has died, or whose entry the queue has lost. */
  async sweep(): Promise<void> {
    const abandoned = { ...IS_RUNNING, leasedUntil: Raw((column) => `${column} < now()`) };
    await this.db.manager.update(JobEntity, abandoned, { slot: null, leasedUntil: null });

    const { handled } = this.jobs;
    const due = await dueJobs(this.db.manager, { names: [...handled.keys()], now: this.clock.now() });
    const entriesOf = (queue: string): QueueEntry[] =>
      due.filter(({ name }) => queueOf(handled.get(name)!.definition) === queue);
    await Promise.all(QUEUE_NAMES.map((queue) => this.queues.enqueue(queue, entriesOf(queue))));
  }

  private async take({ id, name }: Omit<QueueEntry, 'priority'>): Promise<void> {
    // A job that only a newer release knows is left for one of its workers.
    const kind = this.jobs.handled.get(name);
    if (!kind) return;
    await this.runner
      .run(kind, id, this.stopping.signal)
      .catch((error) => this.log.warn('A job was put off', error, { queue: name }));
  }

  private async renewLeases(): Promise<void> {
    if (this.runner.running.size === 0) return;
    const own = { ...IS_RUNNING, id: In([...this.runner.running]) };
    await this.db.manager.update(JobEntity, own, { leasedUntil: () => LEASE_END });
  }

  private async repeat(action: () => Promise<void>): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await action().catch((error) => this.log.warn('Could not check on jobs', error));
      await sleep(SWEEP_EVERY, undefined, { signal }).catch(() => {});
    }
  }

  private async depths(): Promise<Reading[]> {
    const counts = await countJobs(this.db.manager, { now: this.clock.now() });
    return [...this.jobs.handled.keys()].flatMap((queue) =>
      (['waiting', 'active'] as const).map((state) => ({
        labels: { queue, state },
        value: counts.find(({ name }) => name === queue)?.[state] ?? 0,
      })),
    );
  }
}
