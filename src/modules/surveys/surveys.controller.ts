import { Body, Controller, Delete, Get, Param, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Operation } from '../../platform/api/operation.js';
import { Survey, SurveyId, SurveyInput } from './surveys.dto.js';
import { SurveysService } from './surveys.service.js';

const Id = Param('id', { schema: SurveyId });

@ApiTags('deals')
@Controller('v1/surveys')
export class SurveysController {
  constructor(private readonly surveys: SurveysService) {}

  @Post()
  @Access('site')
  @Operation({
    id: 'createSurvey',
    summary: 'Analyse and store a range of deals',
    description: 'The workers do it when they have nothing else to do.',
    idempotent: true,
    answers: { 202: ['Poll `Location` for its progress.', Survey] },
  })
  async create(
    @CurrentCaller() caller: Caller,
    @Body({ schema: SurveyInput }) input: SurveyInput,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Survey> {
    const survey = await this.surveys.create(caller, input);
    reply.header('location', `/v1/surveys/${survey.id}`);
    return survey;
  }

  @Get(':id')
  @Access('site')
  @Operation({ id: 'survey', summary: "Get a survey's progress", answers: { 200: ['The survey.', Survey] } })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Survey> {
    return this.surveys.get(caller, id);
  }

  @Delete(':id')
  @Access('site')
  @Operation({
    id: 'cancelSurvey',
    summary: 'Call a survey off',
    idempotent: true,
    answers: { 204: ['It has ended, and can still be read.'] },
  })
  cancel(@CurrentCaller() caller: Caller, @Id id: string): Promise<void> {
    return this.surveys.cancel(caller, id);
  }
}
