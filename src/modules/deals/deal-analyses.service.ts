import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, type FindOptionsWhere, In, IsNull, Or } from 'typeorm';
import { z } from 'zod';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { hasEnded } from '../jobs/jobs.dto.js';
import { Jobs } from '../jobs/jobs.js';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import type { VariantId } from '../../core/families/variants.js';
import type { Verdict } from '../../core/search/verdict.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealEntity } from './deal.entity.js';
import { analysisColumns, dealByNumber } from './deal-rows.js';
import { type Analysis, toAnalysis } from './deals.dto.js';
import { DealsService } from './deals.service.js';
import { UndecidedPositions } from './undecided-positions.js';

/** Its key is the deal's id. */
const ANALYSIS_JOB = defineJob({
  name: 'analysis',
  payload: z.object({ dealId: z.string() }),
  urgency: 'requested',
});

const ANALYSIS_COLUMNS = ['number', 'analysisStatus', 'verdict', 'difficulty', 'solution', 'solutionLength'];

@Injectable()
export class DealAnalysesService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
    private readonly jobs: Jobs,
    private readonly undecided: UndecidedPositions,
    private readonly idempotency: Idempotency,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(ANALYSIS_JOB, {
      run: ({ dealId }, job) => this.analyse(dealId, job),
      onStatus: (tx, { dealId }, analysisStatus) =>
        tx.update(DealEntity, unproved(dealId), { analysisStatus }),
    });
  }

  /** A deal is analysed once, for everybody. One that failed or ended `unknown` may be run again. */
  async request(caller: Caller, id: string, waitSeconds: number): Promise<Analysis> {
    await this.idempotency.once(caller, {
      request: ['analyseDeal', id],
      act: async (commit) => {
        await this.jobs.inTurn(caller, () => commit((tx) => this.queue(tx, caller, id)));
      },
      reread: async () => {},
    });
    return this.get(caller, id, waitSeconds);
  }

  get(caller: Caller, id: string, waitSeconds: number): Promise<Analysis> {
    const read = async (): Promise<Analysis> => {
      const analysis = toAnalysis(await this.deals.findRow(caller, id, this.db.manager, 'analysis'));
      if (!analysis)
        throw new ApiError('NOT_FOUND', 'This deal has no analysis yet. POST to this address for one.');
      return analysis;
    };
    return this.jobs.waitFor(ANALYSIS_JOB, id, waitSeconds, read, hasEnded);
  }

  /** Stores the deal with its analysis. It is searched only if that could add to what is known. */
  async analyseNumber(variant: VariantId, number: number, job: RunningJob): Promise<Verdict> {
    const { manager } = this.db;
    const deal = dealByNumber(variant, number);
    const stored = await manager.findOneBy(DealEntity, { id: deal.id });
    if (stored?.number === null) await manager.update(DealEntity, { id: deal.id }, { number });
    if (stored?.verdict && (stored.verdict !== 'unknown' || (await this.undecided.find(manager, deal))))
      return stored.verdict;

    const analysis = await job.search('analyse', { variant, state: deal.state });
    await this.save(variant, number, analysis);
    if (analysis.verdict === 'unknown') await this.undecided.record(manager, deal, null);
    return analysis.verdict;
  }

  /** Stores a survey's finding, unless the deal is decided already. */
  async save(variant: VariantId, number: number, analysis: DealAnalysis): Promise<void> {
    const row = { ...dealByNumber(variant, number), ...analysisColumns(analysis) };
    const overwriteCondition = { where: "coalesce(deals.verdict, 'unknown') = 'unknown'" };
    const insert = this.db.createQueryBuilder().insert().into(DealEntity).values(row);
    await insert.orUpdate(ANALYSIS_COLUMNS, ['id'], { overwriteCondition }).execute();
  }

  private async queue(tx: EntityManager, caller: Caller, id: string): Promise<{ id: string }> {
    const deal = await this.deals.findRow(caller, id, tx, 'analysis');
    const { analysisStatus, verdict } = deal;
    const isWorthRetrying = verdict === 'unknown' && !(await this.undecided.find(tx, deal));
    if (analysisStatus !== null && analysisStatus !== 'failed' && !isWorthRetrying) return { id };

    // The job comes first, so that locks are taken in the order that its worker takes them.
    if (await this.jobs.add(tx, ANALYSIS_JOB, { dealId: id }, { key: id, caller }))
      await tx.update(DealEntity, unproved(id), { analysisStatus: 'queued', verdict: null });
    return { id };
  }

  private async analyse(id: string, job: RunningJob): Promise<Outcome | void> {
    const deal = await this.db.manager.findOneBy(DealEntity, unproved(id));
    if (!deal) return;
    const analysis = await job.search('analyse', { variant: deal.variant, state: deal.state });
    return async (tx) => {
      await tx.update(DealEntity, unproved(id), analysisColumns(analysis));
      if (analysis.verdict === 'unknown') await this.undecided.record(tx, deal, null);
    };
  }
}

/** A survey may decide a deal at any moment, and a proof is never replaced. */
function unproved(id: string): FindOptionsWhere<DealEntity> {
  return { id, verdict: Or(IsNull(), In(['unknown'])) };
}
