// The entry of a solver thread.
import { parentPort, workerData } from 'node:worker_threads';
import { SIGNALS, TASKS, type TaskMessage, type ThreadData } from './tasks.js';

const { milliseconds, megabytes, signal } = workerData as ThreadData;
let pausedFor = 0;

/** A search calls this every few milliseconds, so this is also where it is paused. */
function shouldStop(): boolean {
  if (Atomics.load(signal, 0) === SIGNALS.pause) {
    const pausedAt = performance.now();
    Atomics.wait(signal, 0, SIGNALS.pause);
    pausedFor += performance.now() - pausedAt;
  }
  return Atomics.load(signal, 0) === SIGNALS.stop;
}

const budget = { milliseconds, megabytes, shouldStop, now: (): number => performance.now() - pausedFor };

parentPort!.on('message', ({ name, input }: TaskMessage) => {
  parentPort!.postMessage(TASKS[name](input as never, budget));
});
parentPort!.postMessage('ready');
