import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import type { VariantId as Variant } from '../../core/families/variants.js';
import { Operation } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { Daily, ScheduledDate, ScheduleInput, ScheduleQuery } from './daily.dto.js';
import { ScheduleService } from './schedule.service.js';

const VariantParam = Param('variant', { schema: VariantId });
const DateParam = Param('date', { schema: ScheduledDate });

@ApiTags('daily')
@Controller('v1/daily/:variant/schedule')
export class ScheduleController {
  constructor(private readonly schedules: ScheduleService) {}

  @Put(':date')
  @Access('site')
  @Operation({
    id: 'scheduleDaily',
    summary: 'Choose the daily board of a future date',
    description: 'It takes the place of any board that the date had.',
    idempotent: true,
    answers: { 200: ['The board.', Daily] },
  })
  schedule(
    @CurrentCaller() caller: Caller,
    @VariantParam variant: Variant,
    @DateParam date: string,
    @Body({ schema: ScheduleInput }) input: ScheduleInput,
  ): Promise<Daily> {
    return this.schedules.schedule(caller, variant, date, input);
  }

  @Get()
  @Access('site')
  @Operation({
    id: 'dailySchedule',
    summary: 'List the scheduled daily boards',
    answers: { 200: ['The boards, earliest first.', pageShape(Daily)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @VariantParam variant: Variant,
    @Query({ schema: ScheduleQuery.extend(pageQuery()) }) query: ScheduleQuery & PageRequest,
  ): Promise<Page<Daily>> {
    return this.schedules.list(caller, variant, query);
  }

  @Delete(':date')
  @Access('site')
  @Operation({
    id: 'unscheduleDaily',
    summary: 'Withdraw a scheduled daily board',
    idempotent: true,
    answers: { 204: ['The date gets a secret board like any other.'] },
  })
  unschedule(
    @CurrentCaller() caller: Caller,
    @VariantParam variant: Variant,
    @DateParam date: string,
  ): Promise<void> {
    return this.schedules.unschedule(caller, variant, date);
  }
}
