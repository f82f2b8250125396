import type { JobDefinition } from './job.js';

export const QUEUE_NAMES = ['solver', 'background', 'plain'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

export function queueOf({ urgency }: JobDefinition): QueueName {
  if (!urgency) return 'plain';
  return urgency === 'background' ? 'background' : 'solver';
}

/** How many jobs of each queue one worker takes at once. */
export function concurrencies(solverThreads: number): Record<QueueName, number> {
  return {
    // All that are pending, in practice: the solver pool can only be fair between the jobs that it sees.
    solver: 1000,
    // Only enough to keep the threads busy, which leaves the rest to other workers.
    background: solverThreads + 1,
    plain: 200,
  };
}
