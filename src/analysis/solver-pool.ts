import { Worker } from 'node:worker_threads';
import { Inject, Injectable } from '@nestjs/common';
import type { Histogram } from 'prom-client';
import { SECOND } from '../platform/clock.js';
import { Metrics } from '../platform/metrics.js';
import { packagePath } from '../platform/package-path.js';
import { SETTINGS, type Settings } from '../platform/settings.js';
import type { TaskInput, TaskMessage, TaskName, TaskOutput, ThreadData } from './tasks.js';

/**
 * Most urgent first. `yields` is how often a running search gives its thread to a more urgent one and starts over:
 * bounded wherever somebody is waiting for it, so that a stream of hints cannot starve it.
 */
const URGENCIES = {
  hint: { rank: 0, yields: 0 },
  deal: { rank: 1, yields: 0 },
  analysis: { rank: 2, yields: 5 },
  background: { rank: 3, yields: Infinity },
};
export type Urgency = keyof typeof URGENCIES;

/** Ending an idle thread is the one sure way to give its tables back to the system. */
const IDLE_LIFETIME = 20 * SECOND;

/** A search that is this far past its budget is taken to be stuck, and loses its thread. */
const OVERRUN = 60 * SECOND;

/** The search tables are outside the heap and have their own cap. A thread that fills its heap dies alone. */
const HEAP_MB = 256;

export class SolverStopped extends Error {
  constructor() {
    super('The solver is shutting down.');
  }
}

interface Search {
  message: TaskMessage;
  urgency: Urgency;
  yieldsLeft: number;
  resolve(output: TaskOutput<TaskName>): void;
  reject(error: unknown): void;
}

interface Thread {
  worker: Worker;
  stopFlag: Int32Array;
  search?: Search;
  startedAt: number;
  /** Ends the thread if it stays as it is, idle or searching, for too long. */
  expiry?: NodeJS.Timeout;
}

/** The one pool of solver threads in a process. Threads start on demand. */
@Injectable()
export class SolverPool {
  private readonly threads = new Set<Thread>();
  private readonly waiting: Search[] = [];
  private readonly durations: Histogram;
  private isStopped = false;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    metrics: Metrics,
  ) {
    this.durations = metrics.timer('castellan_solver_seconds', 'Time in searches.', ['urgency', 'verdict']);
  }

  get size(): number {
    return this.settings.SOLVER_THREADS;
  }

  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    urgency: Urgency,
  ): Promise<TaskOutput<Name>> {
    if (this.isStopped) return Promise.reject(new SolverStopped());
    return new Promise((resolve, reject) => {
      const yieldsLeft = URGENCIES[urgency].yields;
      this.waiting.push({
        message: { name, input },
        urgency,
        yieldsLeft,
        resolve: resolve as Search['resolve'],
        reject,
      });
      this.dispatch();
    });
  }

  /** Ends every search with `SolverStopped`, so that its job goes back to the queue. */
  stop(): void {
    this.isStopped = true;
    for (const search of this.waiting.splice(0)) search.reject(new SolverStopped());
    for (const thread of this.threads) this.retire(thread, new SolverStopped());
  }

  private dispatch(): void {
    this.waiting.sort((a, b) => rankOf(a) - rankOf(b));
    while (this.waiting.length > 0) {
      const thread = [...this.threads].find(({ search }) => !search) ?? this.spawn();
      if (!thread) return this.makeRoom();
      this.expire(thread, this.settings.SOLVER_SECONDS * SECOND + OVERRUN);
      thread.search = this.waiting.shift()!;
      thread.startedAt = performance.now();
      Atomics.store(thread.stopFlag, 0, 0);
      thread.worker.postMessage(thread.search.message);
    }
  }

  /** Pairs the most urgent waiting searches with the least urgent running ones, and calls those off. */
  private makeRoom(): void {
    const yielding = [...this.threads].filter(({ search }) => search!.yieldsLeft > 0);
    yielding.sort((a, b) => rankOf(b.search!) - rankOf(a.search!));
    yielding.forEach((thread, index) => {
      const rival = this.waiting.at(index);
      if (rival && rankOf(rival) < rankOf(thread.search!)) Atomics.store(thread.stopFlag, 0, 1);
    });
  }

  private spawn(): Thread | undefined {
    if (this.threads.size >= this.size) return undefined;
    const stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const { SOLVER_SECONDS, SOLVER_MEMORY_MB } = this.settings;
    const workerData: ThreadData = {
      milliseconds: SOLVER_SECONDS * SECOND,
      megabytes: SOLVER_MEMORY_MB,
      stopFlag,
    };
    const worker = new Worker(packagePath('dist/src/analysis/solver-thread.js'), {
      workerData,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    const thread: Thread = { worker, stopFlag, startedAt: 0 };
    worker.on('message', (output: TaskOutput<TaskName>) => this.finish(thread, output));
    worker.on('error', (error) => this.retire(thread, error));
    worker.on('exit', (code) => this.retire(thread, new Error(`A solver thread exited with code ${code}.`)));
    this.threads.add(thread);
    return thread;
  }

  private finish(thread: Thread, output: TaskOutput<TaskName>): void {
    if (!this.threads.has(thread)) return;
    const search = thread.search!;
    thread.search = undefined;
    this.expire(thread, IDLE_LIFETIME);

    const hasYielded = Atomics.load(thread.stopFlag, 0) === 1;
    const labels = { urgency: search.urgency, verdict: hasYielded ? 'yielded' : output.verdict };
    this.durations.observe(labels, (performance.now() - thread.startedAt) / SECOND);
    if (hasYielded) {
      search.yieldsLeft--;
      this.waiting.unshift(search);
    } else search.resolve(output);
    this.dispatch();
  }

  private expire(thread: Thread, after: number): void {
    clearTimeout(thread.expiry);
    thread.expiry = setTimeout(() => this.retire(thread, new Error('A search overran its budget.')), after);
  }

  private retire(thread: Thread, error: unknown): void {
    if (!this.threads.delete(thread)) return;
    clearTimeout(thread.expiry);
    thread.search?.reject(error);
    void thread.worker.terminate();
    this.dispatch();
  }
}

function rankOf({ urgency }: Search): number {
  return URGENCIES[urgency].rank;
}
