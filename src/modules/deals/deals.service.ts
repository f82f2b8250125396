import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { Move } from '../../core/cards/move.js';
import { type VariantId as Variant, VARIANTS } from '../../core/families/variants.js';
import { statement } from '../../platform/database/statements.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { type Commit, Idempotency } from '../access/idempotency.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { DealEntity } from './deal.entity.js';
import { checkPuzzle, shelfForPlay } from './deal-finder.js';
import { DealPool } from './deal-pool.js';
import { DealRestrictions, type DealUse, type Restriction, withholding } from './deal-restrictions.js';
import { DEAL_COLUMNS, dealByNumber, describedDeal, isDealId, type NewDeal } from './deal-rows.js';
import { type Deal, type DealInput, type DealRow, type Solution, toDeal } from './deals.dto.js';

// TypeORM's upsert cannot use the old values. A board that was imported first gains its number when somebody deals
// it by number, and one site's deal stops being private when another imports it, so that the id works for both.
const upsert = statement<DealRow, Omit<NewDeal, 'state'> & { state: string; importer: string | null }>(`
  INSERT INTO deals AS d (id, variant, number, state, "siteId") VALUES (:id, :variant, :number, :state, :siteId)
  ON CONFLICT (id) DO UPDATE SET number = coalesce(d.number, :number),
    "siteId" = CASE WHEN d."siteId" = :importer THEN d."siteId" END
  RETURNING ${DEAL_COLUMNS}`);

/** What a deal's `board` does not show. */
interface Disclosure {
  text: string;
  solution: Solution | null;
}

@Injectable()
export class DealsService {
  constructor(
    private readonly db: DataSource,
    private readonly pool: DealPool,
    private readonly idempotency: Idempotency,
    private readonly rates: RateLimiter,
    private readonly restrictions: DealRestrictions,
  ) {}

  create(caller: Caller, input: DealInput): Promise<Deal> {
    return this.idempotency.once(caller, {
      request: ['createDeal', input],
      act: async (commit) => {
        if (!(await this.isStored(caller, input))) this.rates.spend(caller, 'games');
        return this.commitWithDeal(caller, input, 'board', commit, async (tx, deal) => {
          const [shown] = await this.show(tx, caller, [deal]);
          return shown;
        });
      },
      reread: (id) => this.get(caller, id),
    });
  }

  /** Makes the deal that `input` asks for, for this `use`, and does `write` with it in the same transaction. */
  async commitWithDeal<Written extends { id: string }>(
    caller: Caller,
    input: DealInput,
    use: DealUse,
    commit: Commit,
    write: (tx: EntityManager, deal: DealRow) => Promise<Written>,
  ): Promise<Written> {
    checkSource(input);
    if (isFromPool(input)) {
      const wish = { ...shelfForPlay(input.variant, input.puzzle), difficulty: input.difficulty };
      return this.pool.whenStocked({ caller }, () =>
        commit(async (tx) => write(tx, await this.pool.take(tx, caller.site.id, wish))),
      );
    }
    const described = describedDeal(input, caller.site.id);
    return commit(async (tx) => {
      const deal = await this.store(tx, described, caller.site.id);
      const restriction = withholding(await this.restrictions.on(tx, caller, [deal]), deal, use);
      if (restriction) throw restriction.refusal();
      return write(tx, deal);
    });
  }

  async get(caller: Caller, id: string): Promise<Deal> {
    const { deal, restrictions } = await this.find(this.db.manager, caller, id, 'board');
    return toRestrictedDeal(deal, restrictions);
  }

  /** Stores the deal on first sight, so that its id works from then on. */
  async getByNumber(caller: Caller, variant: Variant, number: number): Promise<Deal> {
    const deal = dealByNumber(variant, number);
    const stored = await this.db.manager.findOneBy(DealEntity, { id: deal.id, number });
    if (!stored) this.rates.spend(caller, 'games');
    return toDeal(stored ?? (await this.store(this.db.manager, deal, null)));
  }

  /** For ids whose boards the caller is known to be allowed to see. */
  async getMany(caller: Caller, ids: readonly string[]): Promise<Deal[]> {
    return this.show(this.db.manager, caller, await this.rows(this.db.manager, ids));
  }

  /** In the order of `ids`, which must exist. Nothing is withheld, so they are not for a response. */
  async rows(tx: EntityManager, ids: readonly string[]): Promise<DealRow[]> {
    return inOrderOf(ids, ids.length > 0 ? await tx.findBy(DealEntity, { id: In(ids) }) : []);
  }

  /** Nothing is withheld, so it is only for a search, or a caller who is known to be allowed the solution. */
  withSolution(tx: EntityManager, id: string): Promise<DealEntity> {
    return tx.createQueryBuilder(DealEntity, 'deal').addSelect('deal.solution').where({ id }).getOneOrFail();
  }

  /** The deal's solution and the quick line that it replaced. Nothing is withheld, so they are not for a response. */
  async knownLines(tx: EntityManager, id: string): Promise<Move[][]> {
    const select = { id: true, solution: true, firstSolution: true };
    const { solution, firstSolution } = await tx.findOneOrFail(DealEntity, { select, where: { id } });
    return [solution, firstSolution].filter((line) => line !== null);
  }

  /** Throws unless the caller may make this `use` of the deal. */
  async findRow(
    caller: Caller,
    id: string,
    tx: EntityManager = this.db.manager,
    use: DealUse = 'board',
  ): Promise<DealRow> {
    return (await this.find(tx, caller, id, use)).deal;
  }

  async text(caller: Caller, id: string): Promise<string> {
    await this.find(this.db.manager, caller, id, 'board');
    const [{ text }] = await this.disclose(caller, [id]);
    return text;
  }

  async solution(caller: Caller, id: string): Promise<Solution> {
    await this.find(this.db.manager, caller, id, 'solution');
    const [{ solution }] = await this.disclose(caller, [id]);
    if (solution) return solution;
    throw new ApiError(
      'NO_SOLUTION',
      'No winning line is known for this deal. Its analysis says why, or request one.',
    );
  }

  /** The only way out for a deal's solution and its hidden cards. For deals that the caller has been shown. */
  async disclose(caller: Caller, ids: readonly string[]): Promise<Disclosure[]> {
    const query = this.db.createQueryBuilder(DealEntity, 'deal').addSelect('deal.solution');
    const rows = await query.whereInIds(ids).getMany();
    const restrictions = await this.restrictions.on(this.db.manager, caller, rows);
    return inOrderOf(ids, rows).map(({ id, variant, state, solution, isShortest }) => {
      const rules = VARIANTS[variant];
      return withholding(restrictions, { id }, 'solution')
        ? { text: rules.writeText(rules.assume(rules.view(state))), solution: null }
        : { text: rules.writeText(state), solution: solution && { moves: solution, shortest: isShortest } };
    });
  }

  private async find(
    tx: EntityManager,
    caller: Caller,
    id: string,
    use: DealUse,
  ): Promise<{ deal: DealRow; restrictions: Restriction[] }> {
    const deal = isDealId(id) && (await tx.findOneBy(DealEntity, { id }));
    if (!deal || !existsFor(caller, deal)) throw notFound('deal');
    const restrictions = await this.restrictions.on(tx, caller, [deal]);
    const restriction = withholding(restrictions, deal, use);
    if (restriction) throw restriction.isHidden ? notFound('deal') : restriction.refusal();
    return { deal, restrictions };
  }

  private async show(tx: EntityManager, caller: Caller, rows: DealRow[]): Promise<Deal[]> {
    const restrictions = await this.restrictions.on(tx, caller, rows);
    return rows.map((row) => toRestrictedDeal(row, restrictions));
  }

  /** A deal from the pool counts as new, since the pool stores another in its place. */
  private async isStored({ site }: Caller, input: DealInput): Promise<boolean> {
    checkSource(input);
    return (
      !isFromPool(input) && this.db.manager.existsBy(DealEntity, { id: describedDeal(input, site.id).id })
    );
  }

  private async store(tx: EntityManager, deal: NewDeal, importer: string | null): Promise<DealRow> {
    const [row] = await upsert(tx, { ...deal, state: JSON.stringify(deal.state), importer });
    return row;
  }
}

function existsFor({ site }: Caller, { number, pooled, siteId }: DealRow): boolean {
  return siteId === null ? number !== null || !pooled : siteId === site.id;
}

function inOrderOf<Row extends DealRow>(ids: readonly string[], rows: Row[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => byId.get(id)!);
}

function toRestrictedDeal(row: DealRow, restrictions: Restriction[]): Deal {
  return withholding(restrictions, row, 'analysis') ? { ...toDeal(row), analysis: null } : toDeal(row);
}

function isFromPool({ winnable, puzzle }: DealInput): boolean {
  return winnable === true || puzzle !== undefined;
}

function checkSource(input: DealInput): void {
  checkPuzzle(input);
  if (input.difficulty && !input.winnable) throw invalidRequest('difficulty', 'Goes with "winnable": true');
  if (input.layout && input.text === undefined) throw invalidRequest('layout', 'Goes with "text"');
  const given = (['number', input.puzzle ? 'puzzle' : 'winnable', 'board', 'text'] as const).filter(
    (field) => input[field] !== undefined && input[field] !== false,
  );
  if (given.length > 1) throw invalidRequest(given[1], `Cannot be combined with ${given[0]}`);
}
