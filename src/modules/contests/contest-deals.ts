import { randomInt } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { VariantId } from '../variants/variants.dto.js';
import { DealEntity } from '../deals/deal.entity.js';
import { findWinnable } from '../deals/deal-finder.js';
import { type NewDeal, newDeal } from '../deals/deal-rows.js';
import type { DealRow } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { shuffle } from '../../core/cards/shuffle.js';
import { type VariantId as Variant, VARIANTS } from '../../core/families/variants.js';
import { defineJob, type Outcome, type RunningJob } from '../jobs/job.js';
import { Difficulty } from '../jobs/jobs.dto.js';
import { Jobs } from '../jobs/jobs.js';
import { invalidRequest, unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import { Notifications } from '../../platform/notifications.js';
import { SpareDealEntity } from './contest.entity.js';

/** A deal by its id, or else a secret one of this variant and difficulty. */
export interface BoardChoice {
  dealId?: string;
  variant?: Variant;
  difficulty?: z.infer<typeof Difficulty>;
  /** What its fields are prefixed with in the request, for errors. */
  path?: string;
}

/** Asks for one more spare of a kind, unless there are `count` already. */
const Order = z.object({
  siteId: z.string(),
  variant: VariantId,
  difficulty: Difficulty.optional(),
  count: z.int(),
});
type Order = z.infer<typeof Order>;

export const SECRET_DEAL_JOB = defineJob({ name: 'secret-deal', payload: Order, urgency: 'requested' });

class TooFewSpares extends Error {
  constructor(readonly orders: Order[]) {
    super();
  }
}

/** It has no deal number, since there are few enough of those to search through in advance. */
export function secretShuffle(variant: Variant): NewDeal {
  const rules = VARIANTS[variant];
  return newDeal(variant, rules.deal(shuffle(rules.deck, randomInt)));
}

/**
 * Gives a site the boards that it chooses for its contests. Workers put each secret one aside as a spare, so a request
 * that gives up waiting loses none of their work.
 */
@Injectable()
export class ContestDeals implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
    private readonly jobs: Jobs,
    private readonly notifications: Notifications,
    private readonly rates: RateLimiter,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(SECRET_DEAL_JOB, { run: (order, job) => this.findSpare(order, job) });
  }

  /** Runs `transaction`, and while its `take` lacks spares, has workers find them and runs it again. */
  async whenFound<Result extends object>(
    caller: Caller,
    transaction: () => Promise<Result>,
  ): Promise<Result> {
    const siteId = caller.site.id;
    let isCharged = false;
    const attempt = async (): Promise<Result | null> => {
      try {
        return await transaction();
      } catch (error) {
        if (!(error instanceof TooFewSpares)) throw error;
        if (!isCharged) await this.rates.charge(caller, 'solver');
        isCharged = true;
        await this.db.transaction(async (tx) => {
          for (const order of error.orders)
            await this.jobs.add(tx, SECRET_DEAL_JOB, order, {
              key: `${kindOf(order)} ${order.count}`,
              siteId,
            });
        });
        return null;
      }
    };
    const result = await this.notifications.waitFor(topicOf(siteId), LIMITS.waitSeconds, attempt, Boolean);
    if (!result) throw unavailable('The boards are still being found. Send the request again: none is lost.');
    return result;
  }

  /** A deal for each choice, in order. Only within `whenFound`. */
  async take(tx: EntityManager, caller: Caller, choices: readonly BoardChoice[]): Promise<DealRow[]> {
    const deals: DealRow[] = [];
    const wanted = new Map<string, { order: Order; places: number[] }>();
    for (const [place, choice] of choices.entries()) {
      const { dealId, variant, difficulty, path = '' } = choice;
      if (dealId !== undefined) {
        deals[place] = await this.provedDeal(tx, caller, { ...choice, dealId, path });
        continue;
      }
      if (!variant) throw invalidRequest(`${path}variant`, 'Give a variant, or a dealId');
      const order = { siteId: caller.site.id, variant, difficulty, count: 0 };
      wanted.set(kindOf(order), { order, places: [...(wanted.get(kindOf(order))?.places ?? []), place] });
    }

    const orders: Order[] = [];
    // Sorted, so that two requests lock spares in the same order.
    for (const kind of [...wanted.keys()].sort()) {
      const { order, places } = wanted.get(kind)!;
      const spares = await takeSpares(tx, kind, places.length);
      places.forEach((place, index) => {
        if (index < spares.length) deals[place] = spares[index];
        else orders.push({ ...order, count: index + 1 });
      });
    }
    if (orders.length > 0) throw new TooFewSpares(orders);
    return deals;
  }

  private async provedDeal(
    tx: EntityManager,
    caller: Caller,
    { dealId, variant, difficulty, path }: BoardChoice & { dealId: string },
  ): Promise<DealRow> {
    if (difficulty) throw invalidRequest(`${path}difficulty`, 'Cannot be combined with dealId');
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

  private async findSpare(order: Order, job: RunningJob): Promise<Outcome | undefined> {
    const { siteId, variant, difficulty, count } = order;
    const kind = kindOf(order);
    if ((await this.db.manager.countBy(SpareDealEntity, { kind })) >= count) return undefined;
    const found = await findWinnable(job, () => secretShuffle(variant), difficulty);
    return async (tx) => {
      const { id: dealId } = await this.deals.storeProved(tx, found, siteId);
      await tx.insert(SpareDealEntity, { dealId, kind });
      await this.notifications.publish(tx, topicOf(siteId));
    };
  }
}

async function takeSpares(tx: EntityManager, kind: string, count: number): Promise<DealRow[]> {
  const lock = { mode: 'pessimistic_write' } as const;
  const spares = await tx.find(SpareDealEntity, {
    where: { kind },
    order: { dealId: 'ASC' },
    take: count,
    lock,
  });
  const ids = spares.map(({ dealId }) => dealId);
  await tx.delete(SpareDealEntity, { dealId: In(ids) });
  return tx.findBy(DealEntity, { id: In(ids) });
}

function kindOf({ siteId, variant, difficulty }: Order): string {
  return `${siteId} ${variant} ${difficulty ?? 'any'}`;
}

function topicOf(siteId: string): string {
  return `spare-deals:${siteId}`;
}
