import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Operation } from '../../platform/api/operation.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { AnswerQuery, DealId, PictureQuery } from './deals.dto.js';
import { SOLUTIONS } from './deal-restrictions.js';
import { DealsService } from './deals.service.js';
import { PrintService } from './print.service.js';

@ApiTags('deals')
@Controller('v1/deals/:id')
export class PrintController {
  constructor(
    private readonly deals: DealsService,
    private readonly print: PrintService,
  ) {}

  @Get('board.svg')
  @Access('anyone', { ...ANY_SCOPE, keyInQuery: true })
  @Operation({
    id: 'dealPicture',
    summary: 'Get a picture of a deal',
    answers: { 200: ['The picture.', 'image/svg+xml'] },
  })
  async picture(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: DealId }) id: string,
    @Query({ schema: PictureQuery }) { theme }: PictureQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const deal = await this.deals.findRow(caller, id);
    reply.type('image/svg+xml');
    if (deal.siteId === null) reply.header('cache-control', 'public, max-age=86400');
    return this.print.picture(caller, deal, theme);
  }

  @Get('solution.txt')
  @Access('anyone', SOLUTIONS)
  @Operation({
    id: 'solutionText',
    summary: "Get a deal's solution as a paper prints it",
    description: 'It is withheld whenever the solution is.',
    answers: {
      200: ['A line for each move in words, or ten moves a line in standard notation.', 'text/plain'],
    },
  })
  async answer(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: DealId }) id: string,
    @Query({ schema: AnswerQuery }) { notation }: AnswerQuery,
  ): Promise<string> {
    return this.print.answer(caller, id, await this.deals.solution(caller, id), notation);
  }
}
