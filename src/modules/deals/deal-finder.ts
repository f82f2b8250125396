import { z } from 'zod';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../../core/families/variants.js';
import { SECOND } from '../../platform/clock.js';
import { LIMITS } from '../../platform/limits.js';
import type { RunningJob } from '../jobs/job.js';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import { dealByNumber, type NewDeal, secretShuffle } from './deal-rows.js';

/** A shuffle that is undecided after this many positions is passed over: the next one is cheaper. */
const CANDIDATE_POSITIONS = 500_000;

/** One part of the pool: a variant's secret shuffles, or its numbered deals. */
export const Shelf = z.object({ variant: z.enum(VARIANT_IDS), isSecret: z.boolean() });
export type Shelf = z.infer<typeof Shelf>;

export type WinnableDeal = NewDeal & { analysis: DealAnalysis };

/** Where `winnable: true` takes from. A few face-up cards would give away a deal's number, and with it the rest. */
export function shelfForPlay(variant: VariantId): Shelf {
  return { variant, isSecret: VARIANTS[variant].hidesCards };
}

/** Shuffles and searches for as long as a request would wait, and yields each deal that is proved winnable. */
export async function* winnableDeals(
  job: RunningJob,
  { variant, isSecret }: Shelf,
): AsyncGenerator<WinnableDeal> {
  const deadline = performance.now() + LIMITS.waitSeconds * SECOND;
  while (performance.now() < deadline) {
    const deal = isSecret ? secretShuffle(variant) : dealByNumber(variant);
    const { state } = deal;
    const analysis = await job.search('analyse', { variant, state, positions: CANDIDATE_POSITIONS });
    if (analysis.verdict === 'winnable') yield { ...deal, analysis };
  }
}
