import { z } from 'zod';
import type { PlayedMove } from '../../core/cards/move.js';
import type { State } from '../../core/families/family.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { defineJob } from '../jobs/job.js';

/** The position that a hint was asked about, and the game's settings at the time. */
const Question = z.object({
  variant: z.enum(VARIANT_IDS),
  state: z.custom<State>(),
  autoComplete: z.boolean(),
  autoHome: z.boolean(),
});
export type Question = z.infer<typeof Question>;

/** A copy of the game as it was asked about: the player may have moved on by the time the job runs. */
const HintPayload = z.object({
  hintId: z.string(),
  question: Question,
  played: z.custom<PlayedMove[]>(),
});
export type HintPayload = z.infer<typeof HintPayload>;

/** Its key is the hint's id. Its group is the position, so that later askers find the first one's result stored. */
export const HINT_JOB = defineJob({ name: 'hint', payload: HintPayload, urgency: 'interactive' });
