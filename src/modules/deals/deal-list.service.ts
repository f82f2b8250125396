import { Injectable } from '@nestjs/common';
import { Between, DataSource, type FindOperator, In, Raw } from 'typeorm';
import { z } from 'zod';
import { MAX_DEAL_NUMBER } from '../../core/cards/shuffle.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { type Statement, statement } from '../../platform/database/statements.js';
import { VariantId } from '../variants/variants.dto.js';
import { DealCountEntity } from './deal-count.entity.js';
import { DealEntity } from './deal.entity.js';
import { DEAL_COLUMNS } from './deal-rows.js';
import { type Deal, type DealFilter, DealNumber, type DealRow, toDeal } from './deals.dto.js';
import { blocksCovering, SCALES } from './number-blocks.js';

const NumberCursor = z.tuple([VariantId, DealNumber]);
const LengthCursor = z.tuple([VariantId, DealNumber, z.int32()]);

const LONGEST = 2 ** 31 - 1;

/**
 * By hand, for its lateral join. `deal_counts` says which groups of deals match the filter, and each group is then
 * read in order from the index that has `columns` before `number`. No deal that does not match is ever read.
 */
function pageOfGroups(...columns: string[]): Statement<DealRow, object> {
  const each = (sql: (column: string) => string, separator: string): string =>
    ['variant', ...columns].map((name) => sql(`"${name}"`)).join(separator);
  return statement(`
    WITH groups AS (
      SELECT DISTINCT CASE WHEN :byLength THEN "solutionLength" ELSE 0 END AS length, ${each(String, ', ')}
      FROM deal_counts WHERE scale = ${SCALES[0]} AND count > 0
        AND variant = coalesce(:variant, variant) AND verdict = coalesce(:verdict, verdict)
        AND difficulty = coalesce(:difficulty, difficulty) AND "solutionLength" BETWEEN :shortest AND :longest
      ORDER BY length, variant
    ), page AS (
      SELECT length, variant, number FROM groups g, LATERAL (
        SELECT number FROM deals WHERE ${each((column) => `${column} = g.${column}`, ' AND ')} AND number <= :numberTo
          AND number > CASE WHEN (length, g.variant) = (:afterLength, :afterVariant)
            THEN greatest(:afterNumber, :numberFrom - 1) ELSE :numberFrom - 1 END
        ORDER BY number LIMIT :limit
      ) firsts
      WHERE (length, variant) >= (:afterLength, :afterVariant) ORDER BY length, variant, number LIMIT :limit
    )
    SELECT ${DEAL_COLUMNS} FROM page JOIN deals USING (variant, number) ORDER BY length, variant, number`);
}

const PAGE_BY = {
  number: pageOfGroups(),
  verdict: pageOfGroups('verdict'),
  difficulty: pageOfGroups('difficulty'),
  length: pageOfGroups('solutionLength', 'difficulty'),
};

/** The stored numbered deals. Neither a page nor a count costs more as they grow. */
@Injectable()
export class DealListService {
  constructor(private readonly db: DataSource) {}

  async list(filter: DealFilter, page: PageRequest): Promise<Page<Deal>> {
    const { verdict, difficulty, numberFrom = 1, numberTo = MAX_DEAL_NUMBER } = filter;
    const byLength = filter.orderBy === 'solution_length';
    const lengths = lengthsOf(filter);
    const [shortest, longest] = lengths ?? [-1, LONGEST];
    const [afterVariant = '', afterNumber = 0, afterLength = 0] =
      readCursor<[string, number, number?]>(byLength ? LengthCursor : NumberCursor, page) ?? [];

    const read = PAGE_BY[lengths ? 'length' : difficulty ? 'difficulty' : verdict ? 'verdict' : 'number'];
    const bounds = { numberFrom, numberTo, shortest, longest, afterVariant, afterNumber, afterLength };
    const rows = await read(this.db.manager, { ...filter, ...bounds, byLength, limit: page.limit + 1 });
    const edges = rows.map((row) =>
      edge(toListedDeal(row), [row.variant, row.number!, ...(byLength ? [row.solutionLength!] : [])]),
    );
    return new Page(edges, page);
  }

  /** Whole blocks of numbers are counted already, which leaves only the two ends of a range. */
  async count(filter: DealFilter): Promise<number> {
    const { variant, verdict, difficulty, numberFrom = 0, numberTo = MAX_DEAL_NUMBER } = filter;
    const lengths = lengthsOf(filter);
    const alike = {
      ...(variant && { variant }),
      ...(verdict && { verdict }),
      ...(difficulty && { difficulty }),
      ...(lengths && { solutionLength: isWithin(...lengths) }),
    };
    const { manager } = this.db;
    let total = 0;
    for (const { scale, first, last } of blocksCovering(numberFrom, numberTo)) {
      const range = Between(first, last);
      // The indexes on `deals` have the variant before the number, so they need every variant named.
      total += await (scale === 0
        ? manager.countBy(DealEntity, { variant: In(VARIANT_IDS), ...alike, number: range })
        : manager.sum(DealCountEntity, 'count', { ...alike, scale, block: range }).then(Number));
    }
    return total;
  }
}

/** With the length that it is filtered and sorted by, even while a deep search is on its way. */
function toListedDeal(row: DealRow): Deal {
  const deal = toDeal(row);
  return { ...deal, analysis: deal.analysis && { ...deal.analysis, solutionLength: row.solutionLength } };
}

/** The shortest and the longest solution wanted, or null if deals that have none are wanted too. */
function lengthsOf({
  solutionLengthFrom: from,
  solutionLengthTo: to,
  orderBy,
}: DealFilter): [number, number] | null {
  return from === undefined && to === undefined && orderBy !== 'solution_length'
    ? null
    : [from ?? 0, to ?? LONGEST];
}

/** `coalesce` keeps Postgres from the index by length, where it would pass over the deals of every number. */
function isWithin(shortest: number, longest: number): FindOperator<number> {
  return Raw((length) => `coalesce(${length}, -1) BETWEEN :shortest AND :longest`, { shortest, longest });
}
