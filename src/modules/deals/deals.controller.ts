import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { replyWithJob } from '../jobs/job-reply.js';
import type { VariantId as VariantName } from '../../core/families/variants.js';
import { Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { TakesBoardText } from './board-text-body.js';
import { Operation } from '../../platform/api/operation.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import { DealAnalysesService } from './deal-analyses.service.js';
import { DealListService } from './deal-list.service.js';
import { DEALING, SOLUTIONS } from './deal-restrictions.js';
import { Analysis, Deal, DealFilter, DealId, DealInput, DealNumber, Solution } from './deals.dto.js';
import { DealsService } from './deals.service.js';

@ApiTags('deals')
@Controller('v1')
export class DealsController {
  constructor(
    private readonly deals: DealsService,
    private readonly dealList: DealListService,
    private readonly analyses: DealAnalysesService,
  ) {}

  @Post('deals')
  @Access('anyone', DEALING)
  @TakesBoardText()
  @Operation({
    id: 'createDeal',
    summary: 'Deal or import a board',
    description: 'A winnable deal may take some seconds if none is in stock.',
    idempotent: true,
    answers: { 201: ['The deal.', Deal] },
  })
  create(@CurrentCaller() caller: Caller, @Body({ schema: DealInput }) input: DealInput): Promise<Deal> {
    return this.deals.create(caller, input);
  }

  @Get('deals')
  @Access('anyone', DEALING)
  @Operation({
    id: 'deals',
    summary: 'List the stored numbered deals',
    description: 'They are the deals that somebody asked for or surveyed, not a random sample.',
    answers: { 200: ['The deals.', pageShape(Deal)] },
  })
  list(
    @Query({ schema: DealFilter.extend(pageQuery()) }) query: DealFilter & PageRequest,
  ): Promise<Page<Deal>> {
    return this.dealList.list(query, query);
  }

  @Get('deals/:id')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'deal',
    summary: 'Get a deal',
    answers: { 200: ['The deal.', Deal] },
  })
  get(@CurrentCaller() caller: Caller, @Param('id', { schema: DealId }) id: string): Promise<Deal> {
    return this.deals.get(caller, id);
  }

  @Get('variants/:variant/deals/:number')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'dealByNumber',
    summary: 'Get a deal by its number',
    answers: { 200: ['The deal.', Deal] },
  })
  byNumber(
    @CurrentCaller() caller: Caller,
    @Param('variant', { schema: VariantId }) variant: VariantName,
    @Param('number', { schema: DealNumber }) number: number,
  ): Promise<Deal> {
    return this.deals.getByNumber(caller, variant, number);
  }

  @Get('deals/:id/board.txt')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'dealText',
    summary: "Get a deal in Freecell Solver's format",
    description: 'A hidden card of a secret shuffle is `??`, for whoever may not read the solution.',
    answers: { 200: ['The board text.', 'text/plain'] },
  })
  text(@CurrentCaller() caller: Caller, @Param('id', { schema: DealId }) id: string): Promise<string> {
    return this.deals.text(caller, id);
  }

  @Post('deals/:id/analysis')
  @Access('anyone', DEALING)
  @Operation({
    id: 'analyseDeal',
    summary: 'Ask the solver about a deal',
    idempotent: true,
    answers: { 200: ['The job has ended.', Analysis], 202: ['Poll `Location` for the answer.', Analysis] },
  })
  async analyse(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: DealId }) id: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Analysis> {
    return replyWithJob(reply, `/v1/deals/${id}/analysis`, await this.analyses.request(caller, id, wait));
  }

  @Get('deals/:id/analysis')
  @Access('anyone', DEALING)
  @Operation({
    id: 'analysis',
    summary: "Get a deal's analysis",
    answers: { 200: ['The analysis.', Analysis] },
  })
  analysis(
    @CurrentCaller() caller: Caller,
    @Param('id', { schema: DealId }) id: string,
    @Query({ schema: WaitQuery }) { wait }: WaitQuery,
  ): Promise<Analysis> {
    return this.analyses.get(caller, id, wait);
  }

  @Get('deals/:id/solution')
  @Access('anyone', SOLUTIONS)
  @Operation({
    id: 'solution',
    summary: "Get a deal's solution",
    description:
      "`NO_SOLUTION` if none is known. It is withheld while the deal is reserved for a contest, and `CARDS_HIDDEN` for a secret shuffle that hides cards, until its contest has ended. The secret key of the deal's site may always read it.",
    answers: { 200: ['The solution.', Solution] },
  })
  solution(@CurrentCaller() caller: Caller, @Param('id', { schema: DealId }) id: string): Promise<Solution> {
    return this.deals.solution(caller, id);
  }
}
