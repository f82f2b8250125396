import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, type FindOptionsWhere, In, IsNull, Or } from 'typeorm';
import { z } from 'zod';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { hasEnded } from '../jobs/jobs.dto.js';
import { type JobOptions, Jobs } from '../jobs/jobs.js';
import type { DealAnalysis } from '../jobs/solver/tasks.js';
import type { Move } from '../../core/cards/move.js';
import type { VariantId } from '../../core/families/variants.js';
import type { Verdict } from '../../core/search/verdict.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealEntity } from './deal.entity.js';
import { analysisColumns, dealByNumber } from './deal-rows.js';
import { type Analysis, type DealRow, toAnalysis } from './deals.dto.js';
import { DealsService } from './deals.service.js';
import { Pars } from './pars.js';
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
    private readonly pars: Pars,
    private readonly idempotency: Idempotency,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(ANALYSIS_JOB, {
      run: ({ dealId }, job) => this.search(dealId, job),
      onStatus: (tx, { dealId }, analysisStatus) =>
        tx.update(DealEntity, unsettled(dealId), { analysisStatus }),
    });
  }

  /** A deal gets the deep search once, for everybody. One that failed or ended `unknown` may be run again. */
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

  /**
   * Has each winnable deal that lacks it given the deep search, in the site's share of the solver, and returns the deals
   * as they then are. Only the call that orders a search waits for it, so a worker that is down holds up no others.
   */
  async deepen(siteId: string, deals: readonly DealRow[], waitSeconds: number): Promise<readonly DealRow[]> {
    const { manager } = this.db;
    const quick = deals.filter(({ isDeepened, analysisStatus }) => !isDeepened && analysisStatus === 'done');
    if (quick.length === 0) return deals;
    const ordered: string[] = [];
    for (const { id } of quick)
      if (await this.db.transaction((tx) => this.order(tx, id, { siteId }))) ordered.push(id);

    const isDeepened = (id: string): Promise<boolean> =>
      manager.existsBy(DealEntity, { id, isDeepened: true });
    await Promise.all(
      ordered.map((id) => this.jobs.waitFor(ANALYSIS_JOB, id, waitSeconds, () => isDeepened(id), Boolean)),
    );
    return this.deals.rows(
      manager,
      deals.map(({ id }) => id),
    );
  }

  /** For a job: finds what the deal lacks of its verdict and its par. A known `win` saves the first search. */
  async search(id: string, job: RunningJob, win?: Move[]): Promise<Outcome | undefined> {
    const deal = await this.deals.withSolution(this.db.manager, id);
    if (isSettled(deal)) return undefined;
    const { variant, state, solution } = deal;
    const analysis = solution ? null : await job.search('analyse', { variant, state, win });
    const line = solution ?? analysis?.moves;
    const effort = this.settings.PAR_EFFORT_PERCENT / 100;
    const deepest = line && (await job.search('deepen', { variant, state, line, effort }));
    return async (tx) => {
      if (analysis) await tx.update(DealEntity, unproved(id), analysisColumns(analysis));
      if (deepest) await this.pars.saveDeepSearch(tx, id, deepest);
      if (analysis?.verdict === 'unknown') await this.undecided.record(tx, deal, null);
      await tx.update(DealEntity, { id }, { analysisStatus: 'done' });
    };
  }

  /** Stores the deal with its quick analysis. It is searched only if that could add to what is known. */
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
    const wouldRepeat = deal.verdict === 'unknown' && (await this.undecided.find(tx, deal));
    if (!isSettled(deal) && !wouldRepeat) await this.order(tx, id, { caller });
    return { id };
  }

  /** False if the deal has a job already. */
  private async order(tx: EntityManager, id: string, payer: JobOptions): Promise<boolean> {
    // The job comes first, so that locks are taken in the order that its worker takes them.
    if (!(await this.jobs.add(tx, ANALYSIS_JOB, { dealId: id }, { key: id, ...payer }))) return false;
    const verdict = (): string => "nullif(verdict, 'unknown')";
    await tx.update(DealEntity, unsettled(id), { analysisStatus: 'queued', verdict });
    return true;
  }
}

/** Whether no search could add to what is known. */
function isSettled({ verdict, isDeepened }: DealRow): boolean {
  return isDeepened || verdict === 'unwinnable';
}

function unsettled(id: string): FindOptionsWhere<DealEntity> {
  return { id, isDeepened: false, verdict: Or(IsNull(), In(['unknown', 'winnable'])) };
}

/** A survey may decide a deal at any moment, and a proof is never replaced. */
function unproved(id: string): FindOptionsWhere<DealEntity> {
  return { id, verdict: Or(IsNull(), In(['unknown'])) };
}
