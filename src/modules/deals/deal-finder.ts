import { z } from 'zod';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../../core/families/variants.js';
import { SECOND } from '../../platform/clock.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import type { RunningJob } from '../jobs/job.js';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import type { DealEntity } from './deal.entity.js';
import { dealByNumber, type NewDeal, newDeal, secretShuffle } from './deal-rows.js';
import { type DealInput, PuzzleLength } from './deals.dto.js';

/** A shuffle that is undecided after this many positions is passed over: the next one is cheaper. */
const CANDIDATE_POSITIONS = 500_000;

/** One part of the pool: a variant's secret shuffles, its numbered deals, or its puzzles of one length. */
export const Shelf = z.object({
  variant: z.enum(VARIANT_IDS),
  isSecret: z.boolean(),
  puzzle: PuzzleLength.optional(),
});
export type Shelf = z.infer<typeof Shelf>;

export type WinnableDeal = NewDeal &
  Partial<Pick<DealEntity, 'puzzle' | 'isDeepened' | 'isShortest'>> & { analysis: DealAnalysis };

/** Where a game takes from. A few face-up cards would give away a deal's number, and with it the rest. */
export function shelfForPlay(variant: VariantId, puzzle?: number): Shelf {
  return { variant, isSecret: VARIANTS[variant].hidesCards || puzzle !== undefined, puzzle };
}

/** `path` is what the fields are prefixed with in the request. */
export function checkPuzzle({ variant, puzzle, difficulty }: DealInput, path = ''): void {
  if (puzzle === undefined) return;
  const refuse = (why: string): Error => invalidRequest(`${path}puzzle`, why);
  if (difficulty) throw refuse('Cannot be combined with difficulty');
  if (VARIANTS[variant].family !== 'open')
    throw refuse(`Only the open games have puzzles, and ${variant} is not one`);
}

/** Shuffles and searches for as long as a request would wait, and yields each deal that is proved winnable. */
export async function* winnableDeals(job: RunningJob, shelf: Shelf): AsyncGenerator<WinnableDeal> {
  const deadline = performance.now() + LIMITS.waitSeconds * SECOND;
  while (performance.now() < deadline) {
    const deal = await (shelf.puzzle
      ? tryForPuzzle(job, shelf.variant, shelf.puzzle)
      : tryShuffle(job, shelf));
    if (deal) yield deal;
  }
}

async function tryShuffle(job: RunningJob, { variant, isSecret }: Shelf): Promise<WinnableDeal | null> {
  const deal = isSecret ? secretShuffle(variant) : dealByNumber(variant);
  const analysis = await job.search('analyse', {
    variant,
    state: deal.state,
    positions: CANDIDATE_POSITIONS,
  });
  return analysis.verdict === 'winnable' ? { ...deal, analysis } : null;
}

async function tryForPuzzle(
  job: RunningJob,
  variant: VariantId,
  length: number,
): Promise<WinnableDeal | null> {
  const { puzzle } = await job.search('findPuzzle', { variant, deal: secretShuffle(variant).state, length });
  if (!puzzle) return null;
  const analysis = await job.search('analyse', { variant, state: puzzle.state, win: puzzle.moves });
  return { ...newDeal(variant, puzzle.state), puzzle: length, isDeepened: true, isShortest: true, analysis };
}
