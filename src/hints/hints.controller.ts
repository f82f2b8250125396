import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { WaitQuery } from '../analysis/analysis.dto.js';
import { replyWithJob } from '../analysis/job-reply.js';
import { GameId } from '../games/games.dto.js';
import { Path, Query, Route } from '../platform/api/rest.js';
import { type Caller, CurrentCaller } from '../players/caller.js';
import { Hint, HintId } from './hints.dto.js';
import { HintsService } from './hints.service.js';

@ApiTags('hints')
@Controller()
export class HintsController {
  constructor(private readonly hints: HintsService) {}

  @Route('POST', '/games/:id/hints', {
    id: 'requestHint',
    summary: 'Ask for a hint',
    description: 'Answered at once while the player is on a known winning line.',
    access: 'player',
    idempotent: true,
    answers: { 200: ['The job has ended.', Hint], 202: ['Poll `Location` for the answer.', Hint] },
  })
  async request(
    @CurrentCaller() caller: Caller,
    @Path('id', GameId) gameId: string,
    @Query(WaitQuery) { wait }: WaitQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Hint> {
    const hint = await this.hints.request(caller, gameId, wait);
    return replyWithJob(reply, `/v1/hints/${hint.id}`, hint);
  }

  @Route('GET', '/hints/:id', {
    id: 'hint',
    summary: 'Get a hint',
    access: 'owner',
    answers: { 200: ['The hint.', Hint] },
  })
  get(
    @CurrentCaller() caller: Caller,
    @Path('id', HintId) id: string,
    @Query(WaitQuery) { wait }: WaitQuery,
  ): Promise<Hint> {
    return this.hints.get(caller, id, wait);
  }
}
