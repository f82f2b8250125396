import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import type { VariantId as Variant } from '../../core/families/variants.js';
import { Operation } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import {
  CalendarQuery,
  Daily,
  PreparedDate,
  ScheduledDate,
  ScheduleInput,
  ScheduleQuery,
} from './daily.dto.js';
import { ScheduleService } from './schedule.service.js';

const VariantParam = Param('variant', { schema: VariantId });
const DateParam = Param('date', { schema: ScheduledDate });

@ApiTags('daily')
@Controller('v1')
export class ScheduleController {
  constructor(private readonly schedules: ScheduleService) {}

  @Put('daily/:variant/schedule/:date')
  @Access('site', { scopes: ['schedule'] })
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

  @Post('daily/:variant/schedule/:date')
  @Access('site', { scopes: ['schedule'] })
  @Operation({
    id: 'prepareDaily',
    summary: "Get a date's daily board, dealing it if need be",
    description:
      'It is the board that will be played, unless another is scheduled. Asking again gives the same.',
    answers: { 200: ['The board.', Daily] },
  })
  prepare(
    @CurrentCaller() caller: Caller,
    @VariantParam variant: Variant,
    @Param('date', { schema: PreparedDate }) date: string,
  ): Promise<Daily> {
    return this.schedules.prepare(caller, variant, date);
  }

  @Get('calendar')
  @Access('site', { scopes: ['schedule'] })
  @Operation({
    id: 'calendar',
    summary: "List the site's daily boards, chosen or not",
    description: 'A date is left out until its board has been read, prepared or scheduled.',
    answers: { 200: ['The boards, by date and then variant.', pageShape(Daily)] },
  })
  calendar(
    @CurrentCaller() caller: Caller,
    @Query({ schema: CalendarQuery.extend(pageQuery()) }) query: CalendarQuery & PageRequest,
  ): Promise<Page<Daily>> {
    return this.schedules.calendar(caller, query);
  }

  @Get('daily/:variant/schedule')
  @Access('site', { scopes: ['schedule'] })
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

  @Delete('daily/:variant/schedule/:date')
  @Access('site', { scopes: ['schedule'] })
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
