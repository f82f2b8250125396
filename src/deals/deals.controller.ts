import { Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { WaitQuery } from '../analysis/analysis.dto.js';
import { replyWithJob } from '../analysis/job-reply.js';
import { boardSvg } from '../art/index.js';
import { formatBoard, type VariantId as VariantName, VARIANTS } from '../engine/index.js';
import { Page, pageQuery, type PageRequest, pageShape } from '../platform/api/page.js';
import { Body, Path, Query, Route } from '../platform/api/rest.js';
import { type Caller, CurrentCaller } from '../players/caller.js';
import { VariantId } from './board.dto.js';
import { DealAnalysesService } from './deal-analyses.service.js';
import { Analysis, Deal, DealFilter, DealId, DealInput, DealNumber, Solution } from './deals.dto.js';
import { DealsService } from './deals.service.js';
import { ALL_VARIANTS, Variant } from './variants.dto.js';

@ApiTags('deals')
@Controller()
export class DealsController {
  constructor(
    private readonly deals: DealsService,
    private readonly analyses: DealAnalysesService,
  ) {}

  @Route('GET', '/variants', {
    id: 'variants',
    summary: 'List the variants',
    access: 'anyone',
    answers: { 200: ['The variants.', pageShape(Variant)] },
  })
  variants(@Query(z.strictObject(pageQuery())) page: PageRequest): Page<Variant> {
    return Page.of(ALL_VARIANTS, page);
  }

  @Route('POST', '/deals', {
    id: 'createDeal',
    summary: 'Deal or import a board',
    description: 'A winnable deal may take some seconds if none is in stock.',
    access: 'anyone',
    idempotent: true,
    takesBoardText: true,
    answers: { 201: ['The deal.', Deal] },
  })
  create(@CurrentCaller() caller: Caller, @Body(DealInput) input: DealInput): Promise<Deal> {
    return this.deals.create(caller, input);
  }

  @Route('GET', '/deals', {
    id: 'deals',
    summary: 'List the stored numbered deals',
    description: 'By variant, then number. They are the deals that somebody asked for, not a random sample.',
    access: 'anyone',
    answers: { 200: ['The deals.', pageShape(Deal)] },
  })
  list(@Query(DealFilter.extend(pageQuery())) query: DealFilter & PageRequest): Promise<Page<Deal>> {
    return this.deals.list(query, query);
  }

  @Route('GET', '/deals/:id', {
    id: 'deal',
    summary: 'Get a deal',
    access: 'anyone',
    answers: { 200: ['The deal.', Deal] },
  })
  get(@CurrentCaller() caller: Caller, @Path('id', DealId) id: string): Promise<Deal> {
    return this.deals.get(caller, id);
  }

  @Route('GET', '/variants/:variant/deals/:number', {
    id: 'dealByNumber',
    summary: 'Get a deal by its number',
    access: 'anyone',
    answers: { 200: ['The deal.', Deal] },
  })
  byNumber(
    @Path('variant', VariantId) variant: VariantName,
    @Path('number', DealNumber) number: number,
  ): Promise<Deal> {
    return this.deals.getByNumber(variant, number);
  }

  @Route('GET', '/deals/:id/board.txt', {
    id: 'dealText',
    summary: "Get a deal in Freecell Solver's format",
    access: 'anyone',
    answers: { 200: ['The board text.', 'text/plain'] },
  })
  async text(@CurrentCaller() caller: Caller, @Path('id', DealId) id: string): Promise<string> {
    return formatBoard((await this.deals.get(caller, id)).board);
  }

  @Route('GET', '/deals/:id/board.svg', {
    id: 'dealPicture',
    summary: 'Get a picture of a deal',
    access: 'anyone',
    answers: { 200: ['The picture.', 'image/svg+xml'] },
  })
  async picture(
    @CurrentCaller() caller: Caller,
    @Path('id', DealId) id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const { variant, number, board } = await this.deals.get(caller, id);
    reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400');
    return boardSvg(board, `${VARIANTS[variant].name}${number ? `, deal ${number}` : ''}`);
  }

  @Route('POST', '/deals/:id/analysis', {
    id: 'analyseDeal',
    summary: 'Ask the solver about a deal',
    access: 'anyone',
    idempotent: true,
    answers: { 200: ['The job has ended.', Analysis], 202: ['Poll `Location` for the answer.', Analysis] },
  })
  async analyse(
    @CurrentCaller() caller: Caller,
    @Path('id', DealId) id: string,
    @Query(WaitQuery) { wait }: WaitQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Analysis> {
    return replyWithJob(reply, `/v1/deals/${id}/analysis`, await this.analyses.request(caller, id, wait));
  }

  @Route('GET', '/deals/:id/analysis', {
    id: 'analysis',
    summary: "Get a deal's analysis",
    access: 'anyone',
    answers: { 200: ['The analysis.', Analysis] },
  })
  analysis(
    @CurrentCaller() caller: Caller,
    @Path('id', DealId) id: string,
    @Query(WaitQuery) { wait }: WaitQuery,
  ): Promise<Analysis> {
    return this.analyses.get(caller, id, wait);
  }

  @Route('GET', '/deals/:id/solution', {
    id: 'solution',
    summary: "Get a deal's solution",
    description:
      "`NO_SOLUTION` if none is known. A daily board's is withheld while its date is today anywhere.",
    access: 'anyone',
    answers: { 200: ['The solution.', Solution] },
  })
  solution(@CurrentCaller() caller: Caller, @Path('id', DealId) id: string): Promise<Solution> {
    return this.deals.solution(caller, id);
  }
}
