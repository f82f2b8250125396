import { z } from 'zod';
import { choice } from '../../platform/api/shape.js';
import { LIMITS } from '../../platform/limits.js';

export const JobStatus = choice('JobStatus', 'How far a solver job has got.', {
  queued: 'Waiting for a worker.',
  running: 'Being searched.',
  done: 'Answered.',
  failed: 'Gave an error three times. Ask again.',
});
export type JobStatus = z.infer<typeof JobStatus>;

export const Verdict = choice('Verdict', 'What the solver found.', {
  winnable: 'A winning line was found and replayed.',
  unwinnable: 'An exhaustive search proved that no line wins.',
  unknown: 'The search ran out of budget.',
});

export const Difficulty = choice(
  'Difficulty',
  "A third of a variant's winnable deals, by a measure of search.",
  {
    easy: 'Natural moves mostly win.',
    medium: 'Needs some planning.',
    hard: 'Most natural moves lose.',
  },
);

export const WaitQuery = z.strictObject({
  wait: z
    .number()
    .min(0)
    .max(LIMITS.waitSeconds)
    .default(0)
    .describe(
      `Hold the request until the job ends, for up to this many seconds (at most ${LIMITS.waitSeconds}).`,
    ),
});
export type WaitQuery = z.infer<typeof WaitQuery>;

export function hasEnded({ status }: { status: JobStatus }): boolean {
  return status === 'done' || status === 'failed';
}
