import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { VariantId } from '../deals/board.dto.js';
import type { VariantId as Variant } from '../engine/index.js';
import { Game } from '../games/games.dto.js';
import { pageQuery, type PageRequest, pageShape } from '../platform/api/page.js';
import { Body, Path, Query, Route } from '../platform/api/rest.js';
import { type Caller, CurrentCaller } from '../players/caller.js';
import { Daily, DailyGameInput, DateQuery, LeaderboardEntry, leaderboardFields } from './daily.dto.js';
import { DailyService } from './daily.service.js';
import { type Leaderboard, LeaderboardService } from './leaderboard.service.js';

/** Short enough that a change of time zone or keys soon shows through caches. */
const LONGEST_CACHE_SECONDS = 3600;

@ApiTags('daily')
@Controller()
export class DailyController {
  constructor(
    private readonly daily: DailyService,
    private readonly leaderboards: LeaderboardService,
  ) {}

  @Route('GET', '/daily/:variant', {
    id: 'daily',
    summary: 'Get the daily board',
    description: 'Public and cacheable, with an `ETag` and a lifetime that ends by `nextAt`.',
    access: 'anyone',
    answers: { 200: ['The board.', Daily], 304: ['It matches `If-None-Match`.'] },
  })
  async get(
    @CurrentCaller() caller: Caller,
    @Path('variant', VariantId) variant: Variant,
    @Query(DateQuery) { date }: DateQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const daily = await this.daily.get(caller, variant, date);
    const tag = `"${daily.deal.id}-${daily.today}-${daily.nextAt}"`;
    const seconds = Math.min(LONGEST_CACHE_SECONDS, this.daily.secondsLeft(daily));
    reply.header('etag', tag).header('cache-control', `public, max-age=${seconds}`);
    if (reply.request.headers['if-none-match']?.includes(tag)) reply.status(304).send();
    else reply.send(daily);
  }

  @Route('POST', '/daily/:variant/games', {
    id: 'playDaily',
    summary: 'Play the daily board',
    description: 'For members only. Each has one game of each board.',
    access: 'player',
    idempotent: true,
    answers: { 200: ['The game that the player has already.', Game], 201: ['A new game.', Game] },
  })
  async play(
    @CurrentCaller() caller: Caller,
    @Path('variant', VariantId) variant: Variant,
    @Body(DailyGameInput) input: DailyGameInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Game> {
    const { game, isNew } = await this.daily.play(caller, variant, input);
    reply.status(isNew ? 201 : 200);
    return game;
  }

  @Route('GET', '/daily/:variant/leaderboard', {
    id: 'leaderboard',
    summary: "Get the site's leaderboard",
    access: 'anyone',
    answers: { 200: ['The ranked wins, best first.', pageShape(LeaderboardEntry, leaderboardFields)] },
  })
  async leaderboard(
    @CurrentCaller() caller: Caller,
    @Path('variant', VariantId) variant: Variant,
    @Query(DateQuery.extend(pageQuery())) query: DateQuery & PageRequest,
  ): Promise<Leaderboard> {
    return this.leaderboards.get(caller, await this.daily.get(caller, variant, query.date), query);
  }
}
