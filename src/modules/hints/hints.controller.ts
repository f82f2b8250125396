import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { replyWithJob } from '../jobs/job-reply.js';
import { GameId } from '../games/games.dto.js';
import { Operation } from '../../platform/api/operation.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Hint, HintId } from './hints.dto.js';
import { HintsService } from './hints.service.js';

@ApiTags('hints')
@Controller('v1')
export class HintsController {
  constructor(private readonly hints: HintsService) {}

  @Post('games/:id/hints')
  @Access('player')
  @Operation({
    id: 'requestHint',
    summary: 'Ask for a hint',
    description: 'Answered at once while the player is on a known winning line.',
    idempotent: true,
    answers: { 200: ['The job has ended.', Hint], 202: ['Poll `Location` for the answer.', Hint] },
  })
  async request(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: GameId }) gameId: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Hint> {
    const hint = await this.hints.request(caller, gameId, wait);
    return replyWithJob(reply, `/v1/hints/${hint.id}`, hint);
  }

  @Get('hints/:id')
  @Access('owner')
  @Operation({
    id: 'hint',
    summary: 'Get a hint',
    answers: { 200: ['The hint.', Hint] },
  })
  get(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: HintId }) id: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
  ): Promise<Hint> {
    return this.hints.get(caller, id, wait);
  }
}
