import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { VARIANTS } from '../../core/families/variants.js';
import { DealAnalysesService } from '../deals/deal-analyses.service.js';
import { DealsService } from '../deals/deals.service.js';
import { Pars } from '../deals/pars.js';
import { GameMarks } from '../games/game-marks.js';
import { loadGame, lockGame } from '../games/game-store.js';
import type { Outcome, RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { ReviewEntity } from './review.entity.js';
import { REVIEW_JOB, type ReviewPayload } from './review.job.js';

@Injectable()
export class ReviewsProcessor implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly deals: DealsService,
    private readonly analyses: DealAnalysesService,
    private readonly pars: Pars,
    private readonly marks: GameMarks,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(REVIEW_JOB, {
      run: (payload, job) => this.review(payload, job),
      onStatus: (tx, { reviewId }, status) => tx.update(ReviewEntity, { id: reviewId }, { status }),
    });
  }

  private async review(
    { reviewId, gameId, isForSite, ...line }: ReviewPayload,
    job: RunningJob,
  ): Promise<Outcome | void> {
    const game = await loadGame(this.db.manager, gameId);
    // The player has been deleted.
    if (!game) return;
    const { variant, dealId } = game;
    const { state, solution } = await this.deals.withSolution(this.db.manager, dealId);
    const { shortestWin, ...found } = await job.search('review', {
      variant,
      start: state,
      solution,
      ...line,
    });
    const findings = { ...found, hiddenCards: VARIANTS[variant].hiddenCards(state) };
    const savePar = shortestWin && (await this.analyses.search(dealId, job, shortestWin));

    // Counted in the transaction that shows the findings, so that nobody can use them and still win unassisted.
    return async (tx) => {
      const locked = await lockGame(tx, gameId);
      if (!locked) return;
      await tx.update(ReviewEntity, { id: reviewId }, { status: 'done', findings });
      if (!isForSite) await this.marks.countHint(tx, locked);
      await savePar?.(tx);
      if (shortestWin) await this.pars.offerWin(tx, await this.deals.withSolution(tx, dealId), shortestWin);
    };
  }
}
