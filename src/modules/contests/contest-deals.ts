import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { VariantId } from '../../core/families/variants.js';
import type { Difficulty } from '../../core/search/verdict.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { DealAnalysesService } from '../deals/deal-analyses.service.js';
import { checkPuzzle } from '../deals/deal-finder.js';
import { DealPool } from '../deals/deal-pool.js';
import type { DealRow } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { ChallengeRounds } from './challenge-rounds.js';
import { type Contest, ContestsService } from './contests.service.js';
import { PAR_WAIT_SECONDS } from './limits.js';

/** A deal by its id, or else a secret one of this variant, and this difficulty or length of puzzle. */
export interface BoardChoice {
  dealId?: string;
  variant?: VariantId;
  difficulty?: Difficulty;
  puzzle?: number;
  /** What its fields are prefixed with in the request, for errors. */
  path?: string;
}

/** Gives a site the boards that it chooses for its contests. */
@Injectable()
export class ContestDeals {
  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly rounds: ChallengeRounds,
    private readonly analyses: DealAnalysesService,
    private readonly deals: DealsService,
    private readonly pool: DealPool,
  ) {}

  /** Runs a transaction that calls `take`, again if need be, until the pool has its boards. */
  whenFound<Result extends object>(caller: Caller, transaction: () => Promise<Result>): Promise<Result> {
    return this.pool.whenStocked({ caller }, transaction);
  }

  /** A deal for each choice, in order. Every choice is checked before any is searched for. */
  async take(tx: EntityManager, caller: Caller, choices: readonly BoardChoice[]): Promise<DealRow[]> {
    const deals: DealRow[] = [];
    for (const [index, { dealId, ...choice }] of choices.entries()) {
      if (dealId !== undefined) deals[index] = await this.provedDeal(tx, caller, dealId, choice);
      else if (!choice.variant)
        throw invalidRequest(`${choice.path ?? ''}variant`, 'Give a variant, or a dealId');
      else checkPuzzle({ ...choice, variant: choice.variant }, choice.path);
    }
    for (const [index, { variant, difficulty, puzzle }] of choices.entries())
      deals[index] ??= await this.pool.take(tx, caller.site.id, {
        variant: variant!,
        isSecret: true,
        difficulty,
        puzzle,
      });
    return deals;
  }

  /** Has the boards of a site's contests given the deep search, which the pool's deals have not had. */
  async deepened(
    siteId: string,
    contests: readonly Contest[],
    waitSeconds: number = PAR_WAIT_SECONDS.site,
  ): Promise<Contest[]> {
    const deals = await this.analyses.deepen(
      siteId,
      contests.map(({ deal }) => deal),
      waitSeconds,
    );
    return contests.map((contest, index) => ({ ...contest, deal: deals[index] }));
  }

  async deepenRounds(siteId: string, challengeId: string): Promise<void> {
    const rounds = await this.rounds.find(this.db.manager, challengeId);
    await this.deepened(siteId, await this.contests.withDeals(rounds));
  }

  private async provedDeal(
    tx: EntityManager,
    caller: Caller,
    dealId: string,
    { variant, difficulty, puzzle, path = '' }: BoardChoice,
  ): Promise<DealRow> {
    if (difficulty) throw invalidRequest(`${path}difficulty`, 'Cannot be combined with dealId');
    if (puzzle) throw invalidRequest(`${path}puzzle`, 'Cannot be combined with dealId');
    // A contest on a board that is withheld from the site would be a way to play it.
    const deal = await this.deals.findRow({ ...caller, player: null }, dealId, tx, 'solution');
    const refuse = (why: string): Error => invalidRequest(`${path}dealId`, why);
    if (variant && variant !== deal.variant)
      throw refuse(`This is a deal of ${deal.variant}, not ${variant}`);
    if (deal.verdict === 'unwinnable') throw refuse('This deal cannot be won');
    if (deal.verdict !== 'winnable')
      throw refuse('This deal is not proved winnable. Request its analysis first');
    if (deal.solutionLength === 0) throw refuse('This deal is won before the first move');
    return deal;
  }
}
