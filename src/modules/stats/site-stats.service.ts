import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { CalendarDate } from '../../platform/api/shape.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { COUNT_NAMES, type DateRange, type SiteStats } from './stats.dto.js';
import { SiteTallyEntity } from './tally.entity.js';

const Cursor = z.tuple([CalendarDate, VariantId]);

@Injectable()
export class SiteStatsService {
  constructor(private readonly db: DataSource) {}

  async list({ site }: Caller, { from, to }: DateRange, page: PageRequest): Promise<Page<SiteStats>> {
    if (from && to && to < from) throw invalidRequest('to', 'Expected a date that is not before from');
    const query = this.db
      .createQueryBuilder(SiteTallyEntity, 'tally')
      .select(['date', 'variant', ...COUNT_NAMES.map((name) => `sum("${name}")::int AS "${name}"`)])
      .where({ siteId: site.id })
      .groupBy('date, variant')
      .orderBy({ date: 'ASC', variant: 'ASC' })
      .limit(page.limit + 1);
    if (from) query.andWhere({ date: MoreThanOrEqual(from) });
    if (to) query.andWhere({ date: LessThanOrEqual(to) });
    const after = readCursor(Cursor, page);
    if (after) query.andWhere('(date, variant) > (:...after)', { after });
    const rows = await query.getRawMany<SiteStats>();
    const edges = rows.map((row) => edge(row, [row.date, row.variant]));
    return new Page(edges, page);
  }
}
