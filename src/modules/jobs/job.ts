import type { EntityManager } from 'typeorm';
import type { z } from 'zod';
import type { JobStatus } from './jobs.dto.js';
import type { TaskInput, TaskName, TaskOutput } from './solver/tasks.js';

/**
 * How a job's searches get solver time.
 * - `interactive`: a player is waiting. It gets a short first slice at once, and then a fair share.
 * - `requested`: somebody asked for it. It gets a fair share.
 * - `background`: it gets only the time that nothing else wants.
 */
export type Urgency = 'interactive' | 'requested' | 'background';

export interface JobDefinition<Payload = unknown> {
  /** Stored with each pending job and shown in metrics, so a migration must follow a change of it. */
  name: string;
  /** A migration must rewrite the pending jobs that a change of it would refuse. */
  payload: z.ZodType<Payload>;
  /** Left out for a job that uses no solver thread. */
  urgency?: Urgency;
  /** The milliseconds before each retry, to which up to a tenth is added at random. A job that has used them all fails for good. */
  retryDelays: readonly number[];
  /** How many jobs of one `group` may run at once, over all workers. */
  atOnce: number;
}

type Defaulted = 'retryDelays' | 'atOnce';

export function defineJob<Payload>(
  definition: Omit<JobDefinition<Payload>, Defaulted> & Partial<Pick<JobDefinition, Defaulted>>,
): JobDefinition<Payload> {
  return { retryDelays: [0, 0], atOnce: 1, ...definition };
}

/** Stores a job's result. It runs in the transaction that ends the job, so it commits once however often the job ran. */
export type Outcome = (tx: EntityManager) => Promise<unknown>;

/** One attempt at a job, as its handler sees it. */
export interface RunningJob {
  /** Aborts when the process is stopping. An attempt that then throws is not counted. */
  signal: AbortSignal;
  /** Runs a task on a solver thread, in this job's share of the time. */
  search<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>>;
}

export interface JobHandler<Payload> {
  /** Throws to be retried. */
  run(payload: Payload, job: RunningJob): Promise<Outcome | void>;
  /** For a job whose progress clients can read. `running` is left out for an attempt that ends within moments. */
  onStatus?(tx: EntityManager, payload: Payload, status: Exclude<JobStatus, 'done'>): Promise<unknown>;
}

/** A failure that is no fault of the service, such as a receiver that is down. It is retried, and not logged as an error. */
export class JobFailure extends Error {
  constructor(
    message: string,
    /** The fewest milliseconds before the retry. */
    readonly retryAfter = 0,
  ) {
    super(message);
  }
}
