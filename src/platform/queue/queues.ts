import type { Job, Queue, Worker } from 'bullmq';
import { SECOND } from '../clock.js';
import type { Log } from '../log.js';
import { within } from '../timeout.js';
import type { QueueBackend, WorkerTuning } from './backend.js';

/** BullMQ's record of a stored job, whose id it holds, or of one run of a schedule. */
export type QueueEntry = Job<{ id: string }>;

interface StoredJob {
  id: string;
  name: string;
}

/** Thrown by an attempt that has failed, to have the next one after `delay` milliseconds. */
export class RetryLater extends Error {
  constructor(readonly delay: number) {
    super('The attempt failed.');
  }
}

const QUEUE_TIMEOUT = 2 * SECOND;

/** On Postgres each entry that is being added holds a lock, and a server has only so many. */
const ENTRIES_AT_ONCE = 100;

const ENTRY_OPTIONS = {
  removeOnComplete: true,
  removeOnFail: true,
  backoff: { type: 'custom' },
  stackTraceLimit: 0,
};

const WORKER_TUNING: WorkerTuning = {
  // Searches run in other threads, so a lock that is not renewed within seconds means a dead process.
  lockDuration: 8 * SECOND,
  stalledInterval: 2 * SECOND,
  // BullMQ would fail the entry unseen. The consumer reads `stalledCounter`, and records the failure.
  maxStalledCount: 1000,
  runRetryDelay: SECOND,
  settings: {
    backoffStrategy: (_made, _type, error) => (error instanceof RetryLater ? error.delay : SECOND),
  },
};

/** BullMQ's queues and workers. They may lose an entry or deliver one twice, so they must not be its only record. */
export class Queues {
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];

  constructor(
    private readonly backend: QueueBackend,
    private readonly log: Log,
  ) {}

  async open(names: readonly string[]): Promise<void> {
    for (const name of names) this.queues.set(name, await this.backend.queue(name));
  }

  /**
   * Makes each job due now. One that the queue holds already keeps its entry, and its count of attempts. Later ones
   * get a lower priority, so that two long lists alternate. Never await it inside a transaction. Never rejects.
   */
  async enqueue(queue: string, jobs: readonly StoredJob[], attempts: number): Promise<void> {
    const entries = jobs.map((job, priority) => ({
      name: job.name,
      data: { id: job.id },
      opts: { ...ENTRY_OPTIONS, attempts, priority, deduplication: { id: keyOf(job), reschedule: true } },
    }));
    try {
      while (entries.length > 0)
        await within(QUEUE_TIMEOUT, this.named(queue).addBulk(entries.splice(0, ENTRIES_AT_ONCE)));
    } catch (error) {
      this.log.warn('Could not enqueue', error, { queue });
    }
  }

  /** Passes over an entry that is running. */
  async remove(queue: string, jobs: readonly StoredJob[]): Promise<void> {
    for (const job of jobs) {
      const entryId = await this.named(queue).getDeduplicationJobId(keyOf(job));
      if (entryId) await this.named(queue).remove(entryId, { removeChildren: false });
    }
  }

  /** Makes these the queue's job schedulers. One that is new runs at once, and one that is unchanged keeps its time. */
  async schedule(queueName: string, schedules: readonly { name: string; every: number }[]): Promise<void> {
    const queue = this.named(queueName);
    const stored = await within(QUEUE_TIMEOUT, queue.getJobSchedulers());
    for (const { key } of stored)
      if (!schedules.some(({ name }) => name === key)) await queue.removeJobScheduler(key);
    for (const { name, every } of schedules) {
      if (stored.some((each) => each.key === name && each.every === every)) continue;
      await queue.upsertJobScheduler(name, { every }, { name, opts: { ...ENTRY_OPTIONS, attempts: 3 } });
    }
  }

  async consume(
    queue: string,
    concurrency: number,
    run: (entry: QueueEntry) => Promise<void>,
  ): Promise<void> {
    this.workers.push(await this.backend.worker(queue, run, { ...WORKER_TUNING, concurrency }));
  }

  /** Takes no more entries, and resolves when the running ones and `alongside` have ended or have been given up on. */
  async stopWorking(alongside?: Promise<void>): Promise<void> {
    const closed = Promise.all([alongside, ...this.workers.splice(0).map((worker) => worker.close())]);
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

  private named(queue: string): Queue {
    return this.queues.get(queue)!;
  }
}

function keyOf({ name, id }: StoredJob): string {
  return `${name}-${id}`;
}
