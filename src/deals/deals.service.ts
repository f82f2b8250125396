import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { VariantId as Variant } from '../engine/index.js';
import { Clock } from '../platform/clock.js';
import { ApiError, invalidRequest, notFound } from '../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { type Commit, Idempotency } from '../access/idempotency.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { datesInProgress, dayIn } from '../sites/calendar.js';
import { DealEntity } from './deal.entity.js';
import { DealPool } from './deal-pool.js';
import { DEAL_COLUMNS, dealByNumber, describedDeal, isDealId, type NewDeal } from './deal-rows.js';
import { type Deal, type DealInput, type DealRow, type Solution, toDeal } from './deals.dto.js';

// A board that was imported first gains its number when somebody deals it by number.
const STORE = `
  INSERT INTO deals AS d (id, variant, number, board) VALUES ($1, $2, $3, $4)
  ON CONFLICT (id) DO UPDATE SET number = coalesce(d.number, $3) RETURNING ${DEAL_COLUMNS}`;

@Injectable()
export class DealsService {
  constructor(
    private readonly db: DataSource,
    private readonly pool: DealPool,
    private readonly idempotency: Idempotency,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  create(caller: Caller, input: DealInput): Promise<Deal> {
    return this.idempotency.once(caller, {
      request: ['createDeal', input],
      act: async (commit) => {
        if (!(await this.isStored(input))) this.rates.spend(caller, 'games');
        return this.commitWithDeal(caller, input, commit, async (_, deal) => toDeal(deal));
      },
      reread: (id) => this.get(caller, id),
    });
  }

  /** Makes the deal that `input` asks for, and does `write` with it in the same transaction. */
  async commitWithDeal<Written extends { id: string }>(
    caller: Caller,
    input: DealInput,
    commit: Commit,
    write: (tx: EntityManager, deal: DealRow) => Promise<Written>,
  ): Promise<Written> {
    checkSource(input);
    if (input.winnable) {
      return this.pool.whenStocked(caller, input, () =>
        commit(async (tx) => write(tx, await this.pool.take(tx, input))),
      );
    }
    const deal = describedDeal(input);
    return commit(async (tx) => write(tx, await this.store(tx, deal)));
  }

  async get(caller: Caller, id: string): Promise<Deal> {
    return toDeal(await this.findRow(caller, id));
  }

  /** Stores the deal on first sight, so that its id works from then on. */
  async getByNumber(caller: Caller, variant: Variant, number: number): Promise<Deal> {
    const deal = dealByNumber(variant, number);
    const stored = await this.db.manager.findOneBy(DealEntity, { id: deal.id, number });
    if (!stored) this.rates.spend(caller, 'games');
    return toDeal(stored ?? (await this.store(this.db.manager, deal)));
  }

  /** For ids that the caller already holds through a game. */
  async getMany(ids: readonly string[]): Promise<Deal[]> {
    const rows = await this.db.manager.findBy(DealEntity, { id: In(ids) });
    return ids.map((id) => toDeal(rows.find((row) => row.id === id)!));
  }

  /** A daily board does not exist for a site until its date has come there. */
  async findRow(caller: Caller, id: string, tx: EntityManager = this.db.manager): Promise<DealRow> {
    const row = isDealId(id) ? await tx.findOneBy(DealEntity, { id }) : null;
    const isEarly = row?.dailyDate && row.dailyDate > dayIn(caller.site.timeZone, this.clock.now()).date;
    if (!row || isEarly) throw notFound('deal');
    return row;
  }

  async solution(caller: Caller, id: string): Promise<Solution> {
    this.refuseIfReserved(await this.findRow(caller, id));
    const [solution] = await this.solutions([id]);
    if (solution) return solution;
    throw new ApiError(
      'NO_SOLUTION',
      'No winning line is known for this deal. Its analysis says why, or request one.',
    );
  }

  /** Null where there is none or it is withheld. */
  async solutions(ids: readonly string[]): Promise<(Solution | null)[]> {
    const select = { id: true, dailyDate: true, solution: true };
    const rows = await this.db.manager.find(DealEntity, { select, where: { id: In(ids) } });
    return ids.map((id) => {
      const row = rows.find((candidate) => candidate.id === id);
      return row?.solution && !this.isReserved(row) ? { moves: row.solution } : null;
    });
  }

  refuseIfReserved(deal: DealRow): void {
    if (!this.isReserved(deal)) return;
    throw new ApiError(
      'DAILY_IN_PROGRESS',
      'This is a daily board whose date is still today somewhere. Until then, play it through the daily route.',
    );
  }

  private isReserved({ dailyDate }: DealRow): boolean {
    return dailyDate !== null && dailyDate >= datesInProgress(this.clock.now()).earliest;
  }

  /** A winnable deal counts as new, since the pool stores another in its place. */
  private async isStored(input: DealInput): Promise<boolean> {
    checkSource(input);
    return !input.winnable && this.db.manager.existsBy(DealEntity, { id: describedDeal(input).id });
  }

  private async store(tx: EntityManager, { id, variant, number, board }: NewDeal): Promise<DealRow> {
    const [row] = await tx.query<DealRow[]>(STORE, [id, variant, number, JSON.stringify(board)]);
    return row;
  }
}

function checkSource(input: DealInput): void {
  if (input.difficulty && !input.winnable) throw invalidRequest('difficulty', 'Goes with "winnable": true');
  if (input.layout && input.text === undefined) throw invalidRequest('layout', 'Goes with "text"');
  const given = (['number', 'winnable', 'board', 'text'] as const).filter(
    (field) => input[field] !== undefined && input[field] !== false,
  );
  if (given.length > 1) throw invalidRequest(given[1], `Cannot be combined with ${given[0]}`);
}
