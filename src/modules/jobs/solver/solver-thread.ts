import { Worker } from 'node:worker_threads';
import { SECOND } from '../../../platform/clock.js';
import { packagePath } from '../../../platform/package-path.js';
import { SIGNALS, type TaskMessage, type ThreadData } from './tasks.js';

/** Ending an idle thread is the one sure way to give its tables back to the system. */
const IDLE_LIFETIME = 20 * SECOND;

/** The search tables are outside the heap and have their own cap. A thread that fills its heap dies alone. */
const HEAP_MB = 256;

export interface ThreadListener {
  onOutput(output: unknown): void;
  /** Called once, when the thread has died or has been ended. */
  onEnd(cause: unknown): void;
}

/** A worker thread that runs one search at a time, which can be paused or called off. */
export class SolverThread {
  private readonly signal = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly worker: Worker;
  private idleTimer?: NodeJS.Timeout;
  private isReady = false;
  private hasEnded = false;

  constructor(
    budget: Omit<ThreadData, 'signal'>,
    private readonly listener: ThreadListener,
  ) {
    this.worker = new Worker(packagePath('dist/src/modules/jobs/solver/thread-main.js'), {
      workerData: { ...budget, signal: this.signal } satisfies ThreadData,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    this.worker.on('message', (output) => this.receive(output));
    this.worker.on('error', (error) => this.end(error));
    this.worker.on('exit', (code) => this.end(new Error(`A solver thread exited with code ${code}.`)));
    this.endIfLeftIdle();
  }

  /** Whether the time that passes is spent on its search, and not on starting up or being paused. */
  get isComputing(): boolean {
    return this.isReady && Atomics.load(this.signal, 0) !== SIGNALS.pause;
  }

  get isCalledOff(): boolean {
    return Atomics.load(this.signal, 0) === SIGNALS.stop;
  }

  begin(task: TaskMessage): void {
    clearTimeout(this.idleTimer);
    this.send('run');
    this.worker.postMessage(task);
  }

  send(signal: keyof typeof SIGNALS): void {
    if (Atomics.exchange(this.signal, 0, SIGNALS[signal]) !== SIGNALS[signal]) Atomics.notify(this.signal, 0);
  }

  end(cause: unknown): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    clearTimeout(this.idleTimer);
    void this.worker.terminate();
    this.listener.onEnd(cause);
  }

  private receive(output: unknown): void {
    if (this.hasEnded) return;
    if (!this.isReady) return void (this.isReady = true);
    this.endIfLeftIdle();
    this.listener.onOutput(output);
  }

  private endIfLeftIdle(): void {
    this.idleTimer = setTimeout(() => this.end(new Error('The thread was idle.')), IDLE_LIFETIME);
  }
}
