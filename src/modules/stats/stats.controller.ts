import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { PlayerId } from '../accounts/accounts.dto.js';
import { ProfilesService } from '../accounts/profiles.service.js';
import { Operation } from '../../platform/api/operation.js';
import { Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { VARIANTS_PAGE_SIZE } from '../variants/variants.dto.js';
import { PlayerStatsService } from './player-stats.service.js';
import { SiteStatsService } from './site-stats.service.js';
import { DateRange, rangeFields, SiteDay, SiteStats, STATS_PAGE_SIZE, VariantStats } from './stats.dto.js';

const RangeQuery = DateRange.extend(pageQuery(STATS_PAGE_SIZE));

@ApiTags('players')
@Controller('v1')
export class StatsController {
  constructor(
    private readonly profiles: ProfilesService,
    private readonly playerStats: PlayerStatsService,
    private readonly siteStats: SiteStatsService,
  ) {}

  @Get('players/:id/stats')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'playerStats',
    summary: "Get a player's record",
    answers: { 200: ['One item for each variant.', pageShape(VariantStats)] },
  })
  async ofPlayer(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: PlayerId }) id: string,
    @Query({ schema: z.strictObject(pageQuery(VARIANTS_PAGE_SIZE)) }) page: PageRequest,
  ): Promise<Page<VariantStats>> {
    const player = await this.profiles.get(caller, id);
    const [stats] = await this.playerStats.getMany(caller.site, [player.id]);
    return Page.of(stats, page);
  }

  @Get('site/stats')
  @Access('site', { scopes: ['stats'] })
  @Operation({
    id: 'siteStats',
    summary: "Get the site's statistics",
    description: 'By date, then variant. Those with nothing to count are left out.',
    answers: { 200: ['The statistics.', pageShape(SiteStats, rangeFields)] },
  })
  ofSite(
    @CurrentCaller() caller: Caller,
    @Query({ schema: RangeQuery }) query: DateRange & PageRequest,
  ): Promise<Page<SiteStats>> {
    return this.siteStats.list(caller, query, query);
  }

  @Get('site/stats/days')
  @Access('site', { scopes: ['stats'] })
  @Operation({
    id: 'siteDays',
    summary: "Get the site's statistics for all variants together",
    description: 'By date. Those with nothing to count are left out.',
    answers: { 200: ['The statistics.', pageShape(SiteDay)] },
  })
  daysOfSite(
    @CurrentCaller() caller: Caller,
    @Query({ schema: RangeQuery }) query: DateRange & PageRequest,
  ): Promise<Page<SiteDay>> {
    return this.siteStats.days(caller, query, query);
  }
}
