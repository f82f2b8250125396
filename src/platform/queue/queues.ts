import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Queue, Worker } from 'bullmq';
import { SECOND } from '../clock.js';
import type { Log } from '../log.js';
import type { Metrics, Reading } from '../metrics.js';
import { within } from '../timeout.js';
import type { QueueBackend, WorkerTuning } from './backend.js';

export const QUEUE_NAMES = ['hint', 'analysis', 'deal', 'daily', 'pool', 'chore'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

export const MAX_ATTEMPTS = 3;

const QUEUE_TIMEOUT = 2 * SECOND;
const TICK = 3 * SECOND;

// BullMQ ignores an id that it still holds, so finished jobs are removed.
const JOB_OPTIONS = {
  removeOnComplete: true,
  removeOnFail: true,
  attempts: MAX_ATTEMPTS,
  backoff: { type: 'fixed', delay: SECOND / 4 },
};

// Searches run in other threads, so a lock that is not renewed within seconds means a dead process.
const WORKER_TUNING: WorkerTuning = {
  lockDuration: 8 * SECOND,
  stalledInterval: 2 * SECOND,
  maxStalledCount: MAX_ATTEMPTS,
  runRetryDelay: SECOND,
};

interface Consumer {
  concurrency: number;
  run(job: Job): Promise<void>;
}

/**
 * The queue only wakes workers: whatever it drops or forgets, somebody enqueues again from the database.
 * Modules declare their work here at start-up, and it runs only in a process that calls `startWorking`.
 */
export class Queues {
  private readonly queues = new Map<QueueName, Queue>();
  private readonly consumers = new Map<QueueName, Consumer>();
  private readonly chores = new Map<string, () => Promise<void>>();
  private readonly ticks: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private readonly workers: Worker[] = [];
  private ticking?: Promise<void>;

  constructor(
    private readonly backend: QueueBackend,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    metrics.gauge('castellan_queue_jobs', 'Jobs in each queue.', ['queue', 'state'], () => this.depths());
    this.consume('chore', 2, async ({ name }) => this.chores.get(name)?.());
  }

  async open(): Promise<void> {
    for (const name of QUEUE_NAMES) this.queues.set(name, await this.backend.queue(name));
  }

  /** Does nothing if a job with this id is there. Never call it inside a transaction. Never rejects. */
  async enqueue(name: QueueName, id: string, data: object = {}, priority = 0): Promise<void> {
    const added = this.queue(name).add(name, data, { ...JOB_OPTIONS, jobId: id, priority });
    await within(QUEUE_TIMEOUT, added).catch((error) =>
      this.log.warn('Could not enqueue', error, { queue: name }),
    );
  }

  consume<Data>(name: QueueName, concurrency: number, run: (job: Job<Data>) => Promise<void>): void {
    this.consumers.set(name, { concurrency, run });
  }

  /** Runs on one worker of the whole installation, every so often. */
  schedule(name: string, every: number, run: () => Promise<void>): void {
    this.chores.set(name, run);
    // Checked again and again, because Redis may come back empty.
    this.onTick(async () => {
      const chores = this.queue('chore');
      if (await within(QUEUE_TIMEOUT, chores.getJobScheduler(name))) return;
      await within(QUEUE_TIMEOUT, chores.upsertJobScheduler(name, { every }, { name, opts: JOB_OPTIONS }));
    });
  }

  /** Runs in every worker process, at start and every few seconds, on a timer that needs no queue. */
  onTick(run: () => Promise<void>): void {
    this.ticks.push(run);
  }

  async startWorking(): Promise<void> {
    const waits = this.metrics.timer('castellan_queue_wait_seconds', 'From enqueue to start.', ['queue']);
    for (const [queue, consumer] of this.consumers) {
      const processor = async (job: Job): Promise<void> => {
        // A scheduled job is enqueued a whole period ahead, and a retried one has had its wait counted.
        if (!job.repeatJobKey && job.attemptsStarted <= 1) {
          waits.observe({ queue }, Math.max(0, Date.now() - job.timestamp) / SECOND);
        }
        const facts = { queue, jobId: job.id };
        this.log.debug('A job started', facts);
        try {
          await consumer.run(job);
        } catch (error) {
          if (!this.stopping.signal.aborted) this.log.error('A job failed', error, facts);
          throw error;
        }
      };
      const { concurrency } = consumer;
      this.workers.push(await this.backend.worker(queue, processor, { ...WORKER_TUNING, concurrency }));
    }
    this.ticking = this.tick();
  }

  /** Takes no more jobs, and resolves when the running ones have ended or have been given up on. */
  async stopWorking(): Promise<void> {
    this.stopping.abort();
    if (this.workers.length === 0) return;
    const closed = Promise.all([this.ticking, ...this.workers.splice(0).map((worker) => worker.close())]);
    await within(5 * SECOND, closed).catch((error) => this.log.warn('Workers did not stop cleanly', error));
  }

  async ping(): Promise<void> {
    await within(QUEUE_TIMEOUT, this.backend.ping());
  }

  async close(): Promise<void> {
    await this.stopWorking();
    const closed = Promise.all([...this.queues.values()].map((queue) => queue.close()));
    await within(
      QUEUE_TIMEOUT,
      closed.then(() => this.backend.close()),
    ).catch((error) => this.log.warn('The queue did not close cleanly', error));
  }

  private queue(name: QueueName): Queue {
    return this.queues.get(name)!;
  }

  private async tick(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await Promise.all(
        this.ticks.map((run) => run().catch((error) => this.log.warn('A check failed', error))),
      );
      await sleep(TICK, undefined, { signal }).catch(() => {});
    }
  }

  private async depths(): Promise<Reading[]> {
    const readings = QUEUE_NAMES.map(async (queue) => {
      const { waiting, prioritized, active } = await this.queue(queue).getJobCounts();
      return [
        { labels: { queue, state: 'waiting' }, value: waiting + prioritized },
        { labels: { queue, state: 'active' }, value: active },
      ];
    });
    return (await Promise.all(readings)).flat();
  }
}
