import type { RunningJob } from '../jobs/job.js';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import type { Difficulty } from '../../core/search/verdict.js';
import type { NewDeal } from './deal-rows.js';

/** A candidate that is undecided after this many positions is dropped: the next one is cheaper. */
const CANDIDATE_POSITIONS = 500_000;

export type WinnableDeal = NewDeal & { analysis: DealAnalysis };

/** Searches candidates until one is proved winnable, and is of `difficulty` if that is given. */
export async function findWinnable(
  job: RunningJob,
  candidate: () => NewDeal,
  difficulty?: Difficulty,
): Promise<WinnableDeal> {
  for (;;) {
    const deal = candidate();
    const { variant, state } = deal;
    const analysis = await job.search('analyse', { variant, state, positions: CANDIDATE_POSITIONS });
    const isWanted = !difficulty || analysis.difficulty === difficulty;
    if (analysis.verdict === 'winnable' && isWanted) return { ...deal, analysis };
  }
}
