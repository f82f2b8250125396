import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In, IsNull, Or } from 'typeorm';
import { type Outcome, SolverJobs, type Ticket } from '../analysis/solver-jobs.js';
import { SolverPool } from '../analysis/solver-pool.js';
import type { Appraisal } from '../analysis/tasks.js';
import type { VariantId } from '../engine/index.js';
import { ApiError } from '../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealEntity } from './deal.entity.js';
import { analysisColumns, dealByNumber } from './deal-rows.js';
import { type Analysis, toAnalysis } from './deals.dto.js';
import { DealsService } from './deals.service.js';

const ANALYSIS_COLUMNS = ['number', 'analysisStatus', 'verdict', 'difficulty', 'solution', 'solutionLength'];

@Injectable()
export class DealAnalysesService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
    private readonly jobs: SolverJobs,
    private readonly solver: SolverPool,
    private readonly idempotency: Idempotency,
  ) {}

  onModuleInit(): void {
    this.jobs.process('analysis', {
      status: { table: 'deals', column: 'analysisStatus' },
      run: (id) => this.analyse(id),
    });
  }

  /** A deal is analysed once, for everybody. Only a failed analysis is run again. */
  async request(caller: Caller, id: string, waitSeconds: number): Promise<Analysis> {
    await this.idempotency.once(caller, {
      request: ['analyseDeal', id],
      act: async (commit) => {
        const { ticket } = await commit((tx) => this.queue(tx, caller, id));
        if (ticket) this.jobs.wake(ticket);
      },
      reread: async () => {},
    });
    return this.get(caller, id, waitSeconds);
  }

  get(caller: Caller, id: string, waitSeconds: number): Promise<Analysis> {
    return this.jobs.waitFor(id, waitSeconds, async () => {
      const analysis = toAnalysis(await this.deals.findRow(caller, id));
      if (!analysis)
        throw new ApiError('NOT_FOUND', 'This deal has no analysis yet. POST to this address for one.');
      return analysis;
    });
  }

  /** Stores a survey's finding, unless the deal is decided already. */
  async save(variant: VariantId, number: number, appraisal: Appraisal): Promise<void> {
    const row = { ...dealByNumber(variant, number), ...analysisColumns(appraisal) };
    const overwriteCondition = { where: "coalesce(deals.verdict, 'unknown') = 'unknown'" };
    const insert = this.db.createQueryBuilder().insert().into(DealEntity).values(row);
    await insert.orUpdate(ANALYSIS_COLUMNS, ['id'], { overwriteCondition }).execute();
  }

  private async queue(
    tx: EntityManager,
    caller: Caller,
    id: string,
  ): Promise<{ id: string; ticket?: Ticket }> {
    await this.deals.findRow(caller, id, tx);
    const unanalysed = { id, analysisStatus: Or(IsNull(), In(['failed'])) };
    const { affected } = await tx.update(DealEntity, unanalysed, { analysisStatus: 'queued' });
    return { id, ticket: affected ? await this.jobs.add(tx, caller, 'analysis', id, {}) : undefined };
  }

  private async analyse(id: string): Promise<Outcome> {
    const { variant, board } = await this.db.manager.findOneByOrFail(DealEntity, { id });
    const appraisal = await this.solver.run('appraise', { variant, board }, 'analysis');
    return async (tx) => {
      // A survey may have decided it meanwhile, and a proof is never replaced.
      await tx.update(DealEntity, { id, verdict: Or(IsNull(), In(['unknown'])) }, analysisColumns(appraisal));
      await tx.update(DealEntity, { id }, { analysisStatus: 'done' });
    };
  }
}
