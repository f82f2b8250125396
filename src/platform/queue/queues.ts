import type { Queue, Worker } from 'bullmq';
import { SECOND } from '../clock.js';
import type { Log } from '../log.js';
import { within } from '../timeout.js';
import type { QueueBackend, WorkerTuning } from './backend.js';

/** Tells a worker which stored job to run. */
export interface QueueEntry {
  id: string;
  name: string;
  /** Lower goes first, from 0. */
  priority: number;
}

const QUEUE_TIMEOUT = 2 * SECOND;

// BullMQ ignores an id that it still holds, so finished entries are removed.
const ENTRY_OPTIONS = { removeOnComplete: true, removeOnFail: true };

// The entries of a dead worker are let go within seconds, so that their ids can be enqueued again.
const WORKER_TUNING: WorkerTuning = {
  lockDuration: 8 * SECOND,
  stalledInterval: 2 * SECOND,
  runRetryDelay: SECOND,
};

/** Hands entries to workers through BullMQ. It may lose one or deliver one twice, so it must not be their only record. */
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

  /** Passes over the entries that the queue holds already. Never await it inside a transaction. Never rejects. */
  async enqueue(queue: string, entries: readonly QueueEntry[]): Promise<void> {
    if (entries.length === 0) return;
    const added = this.queues.get(queue)!.addBulk(
      // BullMQ keeps whole numbers for ids of its own.
      entries.map(({ id, name, priority }) => ({
        name,
        data: { id },
        opts: { ...ENTRY_OPTIONS, jobId: `job-${id}`, priority },
      })),
    );
    await within(QUEUE_TIMEOUT, added).catch((error) => this.log.warn('Could not enqueue', error, { queue }));
  }

  async consume(
    queue: string,
    concurrency: number,
    run: (entry: Omit<QueueEntry, 'priority'>) => Promise<void>,
  ): Promise<void> {
    const tuning = { ...WORKER_TUNING, concurrency };
    this.workers.push(
      await this.backend.worker(queue, ({ name, data }) => run({ id: data.id, name }), tuning),
    );
  }

  /** Takes no more entries, and resolves when the running ones and `alongside` have ended or have been given up on. */
  async stopWorking(alongside: Promise<void>[] = []): Promise<void> {
    const closed = Promise.all([...alongside, ...this.workers.splice(0).map((worker) => worker.close())]);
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
}
