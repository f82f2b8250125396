import { Injectable } from '@nestjs/common';
import { DataSource, LessThanOrEqual, MoreThan, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { CalendarDate } from '../../platform/api/shape.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { playersOfDates, playersOfRange } from './player-tallies.js';
import { COUNT_NAMES, type DateRange, type PlayerCounts, type SiteDay, type SiteStats } from './stats.dto.js';
import { SiteTallyEntity } from './tally.entity.js';

const Cursor = z.tuple([CalendarDate, VariantId]);
const DayCursor = z.tuple([CalendarDate]);

const NOBODY: PlayerCounts = { players: 0, returningPlayers: 0 };

/** A page of statistics, with the players of its whole range. */
export class StatsPage extends Page<SiteStats> implements PlayerCounts {
  players = 0;
  returningPlayers = 0;

  override toJSON(): ReturnType<Page<SiteStats>['toJSON']> & PlayerCounts {
    return { ...super.toJSON(), players: this.players, returningPlayers: this.returningPlayers };
  }
}

@Injectable()
export class SiteStatsService {
  constructor(private readonly db: DataSource) {}

  async list({ site }: Caller, range: DateRange, page: PageRequest): Promise<StatsPage> {
    const query = this.sums(site.id, range, page)
      .addSelect('variant')
      .addGroupBy('variant')
      .addOrderBy('variant');
    const after = readCursor(Cursor, page);
    if (after) query.andWhere('(date, variant) > (:...after)', { after });
    const rows = await query.getRawMany<SiteStats>();
    const edges = rows.map((row) => edge(row, [row.date, row.variant]));
    return Object.assign(new StatsPage(edges, page), await playersOfRange(this.db.manager, site.id, range));
  }

  async days({ site }: Caller, range: DateRange, page: PageRequest): Promise<Page<SiteDay>> {
    const query = this.sums(site.id, range, page);
    const after = readCursor(DayCursor, page);
    if (after) query.andWhere({ date: MoreThan(after[0]) });
    const rows = await query.getRawMany<SiteDay>();
    // The variants' players do not add up, since one player may play several.
    const players = await playersOfDates(
      this.db.manager,
      site.id,
      rows.map(({ date }) => date),
    );
    const edges = rows.map((row) => edge({ ...row, ...(players.get(row.date) ?? NOBODY) }, [row.date]));
    return new Page(edges, page);
  }

  private sums(
    siteId: string,
    { from, to }: DateRange,
    page: PageRequest,
  ): SelectQueryBuilder<SiteTallyEntity> {
    if (from && to && to < from) throw invalidRequest('to', 'Expected a date that is not before from');
    const query = this.db
      .createQueryBuilder(SiteTallyEntity, 'tally')
      .select(['date', ...COUNT_NAMES.map((name) => `sum("${name}")::int AS "${name}"`)])
      .where({ siteId })
      .groupBy('date')
      .orderBy('date')
      .limit(page.limit + 1);
    if (from) query.andWhere({ date: MoreThanOrEqual(from) });
    if (to) query.andWhere({ date: LessThanOrEqual(to) });
    return query;
  }
}
