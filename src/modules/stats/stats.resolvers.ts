import { Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { SiteInfo } from '../accounts/accounts.dto.js';
import { Batch } from '../../platform/api/batch.js';
import { Arguments, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { Player } from '../players/players.dto.js';
import type { Site } from '../sites/sites.dto.js';
import { PlayerStatsService } from './player-stats.service.js';
import { SiteStatsService } from './site-stats.service.js';
import { DateRange, rangeFields, SiteDay, SiteStats, STATS_PAGE_SIZE, VariantStats } from './stats.dto.js';

const RangeArguments = DateRange.extend(relayArguments(STATS_PAGE_SIZE).shape);

@Resolver(typeOf(Player))
export class PlayerStatsResolver {
  // An operation has one caller, so all its players are of one site.
  private readonly batch = new Batch((keys: readonly { site: Site; id: string }[]) =>
    this.service.getMany(
      keys[0].site,
      keys.map(({ id }) => id),
    ),
  );

  constructor(private readonly service: PlayerStatsService) {}

  @ResolveField(typeOf(VariantStats.array()), { description: "The player's record in each variant." })
  @Access('anyone', { scopes: ['moderation'] })
  stats(
    @CurrentCaller() { site }: Caller,
    @Parent() { id }: Player,
    @Context() context: object,
  ): Promise<VariantStats[]> {
    return this.batch.load(context, { site, id });
  }
}

@Resolver(typeOf(SiteInfo))
export class SiteStatsResolver {
  constructor(private readonly service: SiteStatsService) {}

  @ResolveField(typeOf(connectionShape(SiteStats, rangeFields)), {
    description: 'For the site: its statistics, by date then variant.',
  })
  @Access('site', { scopes: ['stats'] })
  stats(
    @CurrentCaller() caller: Caller,
    @Arguments(RangeArguments) request: DateRange & RelayRequest,
  ): Promise<Page<SiteStats>> {
    return this.service.list(caller, request, fromRelay(request));
  }

  @ResolveField(typeOf(connectionShape(SiteDay)), {
    description: 'For the site: its statistics for all variants together, by date.',
  })
  @Access('site', { scopes: ['stats'] })
  days(
    @CurrentCaller() caller: Caller,
    @Arguments(RangeArguments) request: DateRange & RelayRequest,
  ): Promise<Page<SiteDay>> {
    return this.service.days(caller, request, fromRelay(request));
  }
}
