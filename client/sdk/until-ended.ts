import { sleep } from './sleep.js';
import type * as Api from './types.js';

const LONG_POLL_SECONDS = 20;
/** A server that is shutting down ends polls at once; this keeps the loop from spinning. */
const SHORTEST_POLL_MS = 250;

/** Starts a solver job, and polls it until it is done or has failed. */
export async function untilEnded<Job extends Pick<Api.Hint, 'id' | 'status'>>(
  request: (query: Api.WaitQuery) => Promise<Job>,
  get: (id: string, query: Api.WaitQuery) => Promise<Job>,
  { onProgress, signal }: { onProgress?: (job: Job) => void; signal?: AbortSignal },
): Promise<Job> {
  const query = { wait: onProgress ? 1 : LONG_POLL_SECONDS };
  let job = await request(query);
  while (job.status === 'queued' || job.status === 'running') {
    onProgress?.(job);
    await sleep(SHORTEST_POLL_MS, signal);
    job = await get(job.id, query);
  }
  return job;
}
