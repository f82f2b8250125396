import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { VariantId } from '../variants/variants.dto.js';
import type { VariantId as Variant } from '../../core/families/variants.js';
import { ATTEMPT_ANSWERS, replyWithAttempt } from '../contests/attempt-reply.js';
import { LeaderboardView, type Standing, StandingPage } from '../contests/contests.dto.js';
import type { Leaderboard } from '../contests/leaderboard.js';
import type { LeaderboardRequest } from '../contests/leaderboards.service.js';
import type { Game } from '../games/games.dto.js';
import { pageQuery, pageShape } from '../../platform/api/page.js';
import { Operation } from '../../platform/api/operation.js';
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

/** Short enough that a change of time zone or keys soon shows through caches. */
const LONGEST_CACHE_SECONDS = 3600;

@ApiTags('daily')
@Controller('v1')
export class DailyController {
  constructor(private readonly daily: DailyService) {}

  @Get('daily/:variant')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'daily',
    summary: 'Get the daily board',
    description: 'Public and cacheable, with an `ETag` and a lifetime that ends by `nextAt`.',
    answers: { 200: ['The board.', Daily], 304: ['It matches `If-None-Match`.'] },
  })
  async get(
    @CurrentCaller() caller: Caller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Query({ schema: DateQuery }) { date }: DateQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const daily = await this.daily.get(caller, variant, date);
    const par = daily.deal.analysis?.solutionLength ?? null;
    const tag = `"${daily.deal.id}-${par}-${daily.today}-${daily.nextAt}"`;
    const seconds = par === null ? 0 : Math.min(LONGEST_CACHE_SECONDS, this.daily.secondsLeft(daily));
    reply.header('etag', tag).header('cache-control', `public, max-age=${seconds}`);
    if (reply.request.headers['if-none-match']?.includes(tag)) reply.status(304).send();
    else reply.send(daily);
  }

  @Post('daily/:variant/games')
  @Access('player')
  @Operation({
    id: 'playDaily',
    summary: 'Play the daily board',
    description:
      'For members, and for guests where the site has `guestDaily`. Each has one game of each board.',
    idempotent: true,
    answers: ATTEMPT_ANSWERS,
  })
  async play(
    @CurrentCaller() caller: PlayerCaller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Body({ schema: DailyGameInput }) input: DailyGameInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Game> {
    return replyWithAttempt(reply, await this.daily.play(caller, variant, input));
  }

  @Get('daily/:variant/leaderboard')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'leaderboard',
    summary: "Get the site's leaderboard",
    answers: { 200: ['The ranked wins, best first.', pageShape(LeaderboardEntry, leaderboardFields)] },
  })
  leaderboard(
    @CurrentCaller() caller: Caller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Query({ schema: DateQuery.extend(LeaderboardView.shape).extend(pageQuery()) })
    query: DateQuery & LeaderboardRequest,
  ): Promise<Leaderboard<LeaderboardEntry>> {
    return this.daily.leaderboard(
      caller,
      { variant, date: this.daily.checkedDate(caller, query.date) },
      query,
    );
  }

  @Get('daily/:variant/summary')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'dailySummary',
    summary: 'See how the players did on a daily board',
    answers: { 200: ['The summary.', DailySummary] },
  })
  summary(
    @CurrentCaller() caller: Caller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Query({ schema: DateQuery }) { date }: DateQuery,
  ): Promise<DailySummary> {
    return this.daily.summary(caller, { variant, date: this.daily.checkedDate(caller, date) });
  }

  @Get('daily/:variant/results')
  @Access('player')
  @Operation({
    id: 'dailyResults',
    summary: 'See which daily boards of a month the player has won',
    answers: { 200: ['The results.', DailyResults] },
  })
  results(
    @CurrentCaller() caller: PlayerCaller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Query({ schema: MonthQuery }) query: MonthQuery,
  ): Promise<DailyResults> {
    return this.daily.results(caller, variant, query);
  }

  @Get('daily/:variant/standings')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'dailyStandings',
    summary: "Get the site's standings for a week, a month or all time",
    answers: { 200: ['The players with a ranked win, best first.', StandingPage] },
  })
  standings(
    @CurrentCaller() caller: Caller,
    @Param('variant', { schema: VariantId }) variant: Variant,
    @Query({ schema: PeriodQuery.extend(LeaderboardView.shape).extend(pageQuery()) })
    query: PeriodQuery & LeaderboardRequest,
  ): Promise<Leaderboard<Standing>> {
    return this.daily.standings(caller, variant, query);
  }
}
