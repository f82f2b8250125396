import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Move } from '../core/cards/move.js';
import type { VariantId } from '../core/families/variants.js';
import type { Difficulty, Verdict } from '../core/search/verdict.js';

export interface SurveyedDeal {
  number: number;
  verdict: Verdict;
  moves: Move[] | null;
  difficulty: Difficulty | null;
}

export interface SurveySettings {
  variant: VariantId;
  milliseconds: number;
  /** Shorten and grade each win, for storing. */
  inFull: boolean;
}

const BATCH_SIZE = 8;

/** Yields deals as threads finish them. A slow reader holds the threads back, so nothing piles up. */
export async function* surveyInThreads(
  settings: SurveySettings,
  numbers: Iterator<number>,
  threads: number,
): AsyncGenerator<SurveyedDeal> {
  const workers: Worker[] = [];
  const busy = new Map<Worker, Promise<[Worker, SurveyedDeal[] | Error]>>();

  function assign(worker: Worker, batch: number[]): void {
    busy.delete(worker);
    if (batch.length === 0) return;
    worker.postMessage(batch);
    const answer = once(worker, 'message').then(
      ([deals]) => deals as SurveyedDeal[],
      (error: Error) => error,
    );
    busy.set(
      worker,
      answer.then((deals) => [worker, deals]),
    );
  }

  try {
    while (workers.length < threads) {
      const batch = nextBatch(numbers);
      if (batch.length === 0) break;
      const worker = new Worker(new URL('./survey-worker.js', import.meta.url), { workerData: settings });
      workers.push(worker);
      assign(worker, batch);
    }
    while (busy.size > 0) {
      const [worker, answer] = await Promise.race(busy.values());
      if (!Array.isArray(answer)) throw answer;
      assign(worker, nextBatch(numbers));
      yield* answer;
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function nextBatch(numbers: Iterator<number>): number[] {
  const batch: number[] = [];
  while (batch.length < BATCH_SIZE) {
    const next = numbers.next();
    if (next.done) break;
    batch.push(next.value);
  }
  return batch;
}
