import { Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { VariantId } from '../variants/variants.dto.js';
import type { VariantId as Variant } from '../../core/families/variants.js';
import { LeaderboardView, type Standing, StandingConnection } from '../contests/contests.dto.js';
import type { Leaderboard } from '../contests/leaderboard.js';
import { Game } from '../games/games.dto.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import { connectionShape, fromRelay, relayArguments, type RelayRequest } from '../../platform/api/page.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller, type PlayerCaller } from '../access/caller.js';
import {
  Daily,
  DailyGameInput,
  DailyResults,
  DailySummary,
  DateQuery,
  LeaderboardEntry,
  leaderboardFields,
  MonthQuery,
  PeriodQuery,
} from './daily.dto.js';
import { DailyService } from './daily.service.js';

const LeaderboardConnection = connectionShape(LeaderboardEntry, leaderboardFields);

@Resolver(typeOf(Daily))
export class DailyResolver {
  constructor(private readonly service: DailyService) {}

  @Query(typeOf(Daily), { description: "Today's board, or an earlier one." })
  @Access('anyone', ANY_SCOPE)
  daily(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arguments(DateQuery) { date }: DateQuery,
  ): Promise<Daily> {
    return this.service.get(caller, variant, date);
  }

  @Query(typeOf(StandingConnection), {
    description: "The site's standings over a week, a month or all time.",
  })
  @Access('anyone', ANY_SCOPE)
  dailyStandings(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arguments(PeriodQuery.extend(LeaderboardView.shape)) query: PeriodQuery & LeaderboardView,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Leaderboard<Standing>> {
    return this.service.standings(caller, variant, { ...query, ...fromRelay(page) });
  }

  @Query(typeOf(DailyResults), { description: 'Which daily boards of a month the player has won.' })
  @Access('player')
  dailyResults(
    @CurrentCaller() caller: PlayerCaller,
    @Arg('variant', VariantId) variant: Variant,
    @Arguments(MonthQuery) query: MonthQuery,
  ): Promise<DailyResults> {
    return this.service.results(caller, variant, query);
  }

  @Mutation(typeOf(Game), {
    description: "Starts a player's game of a daily board, or returns the one they have.",
  })
  @Access('player')
  async playDaily(
    @CurrentCaller() caller: PlayerCaller,
    @Arg('variant', VariantId) variant: Variant,
    @Input(DailyGameInput) input: DailyGameInput,
  ): Promise<Game> {
    return (await this.service.play(caller, variant, input)).game;
  }

  @ResolveField(typeOf(DailySummary), { description: 'How the players did on it.' })
  @Access('anyone', ANY_SCOPE)
  summary(@CurrentCaller() caller: Caller, @Parent() daily: Daily): Promise<DailySummary> {
    return this.service.summary(caller, daily);
  }

  @ResolveField(typeOf(LeaderboardConnection), { description: "The site's ranked wins, best first." })
  @Access('anyone', ANY_SCOPE)
  leaderboard(
    @CurrentCaller() caller: Caller,
    @Parent() daily: Daily,
    @Arguments(LeaderboardView) view: LeaderboardView,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Leaderboard<LeaderboardEntry>> {
    return this.service.leaderboard(caller, daily, { ...view, ...fromRelay(page) });
  }
}
