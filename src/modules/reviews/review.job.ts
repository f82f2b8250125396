import { z } from 'zod';
import type { Move } from '../../core/cards/move.js';
import { defineJob } from '../jobs/job.js';

/** The game's line and settings when the review was asked for, since play may go on while the job waits. */
const ReviewPayload = z.object({
  reviewId: z.string(),
  gameId: z.string(),
  isForSite: z.boolean().optional(),
  steps: z.custom<Move[][]>(),
  autoHome: z.boolean(),
  autoComplete: z.boolean(),
});
export type ReviewPayload = z.infer<typeof ReviewPayload>;

/** Its key is the review's id. */
export const REVIEW_JOB = defineJob({ name: 'review', payload: ReviewPayload, urgency: 'interactive' });
