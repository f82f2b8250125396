import { z } from 'zod';
import type { Board, Move } from '../../core/families/open/index.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import type { Position } from '../deals/undecided-positions.js';
import { defineJob } from '../jobs/job.js';

/** The position that a hint was asked about, and the game's settings at the time. */
const Question = z.object({
  variant: z.enum(VARIANT_IDS),
  board: z.custom<Board>(),
  autoComplete: z.boolean(),
  autoHome: z.boolean().default(false),
});
export type Question = z.infer<typeof Question>;

export function positionOf({ variant, board }: Question): Position {
  return { variant, state: board as never };
}

/** A copy of the game as it was asked about: the player may have moved on by the time the job runs. */
const HintPayload = z.object({
  hintId: z.string(),
  question: Question,
  played: z.custom<(Move & { automatic?: boolean })[]>(),
});
export type HintPayload = z.infer<typeof HintPayload>;

/** Its key is the hint's id. Its group is the position, so that later askers find the first one's result stored. */
export const HINT_JOB = defineJob({ name: 'hint', payload: HintPayload, urgency: 'interactive' });
