// The entry of a solver thread.
import { parentPort, workerData } from 'node:worker_threads';
import { TASKS, type TaskMessage, type ThreadData } from './tasks.js';

const { milliseconds, megabytes, stopFlag } = workerData as ThreadData;
const budget = { milliseconds, megabytes, shouldStop: (): boolean => Atomics.load(stopFlag, 0) === 1 };

parentPort!.on('message', ({ name, input }: TaskMessage) => {
  parentPort!.postMessage(TASKS[name](input as never, budget));
});
