import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import type { VariantId as Variant } from '../../core/families/variants.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import {
  CalendarQuery,
  Daily,
  PreparedDate,
  ScheduledDate,
  ScheduleInput,
  ScheduleQuery,
} from './daily.dto.js';
import { ScheduleService } from './schedule.service.js';

const DailyConnection = connectionShape(Daily);

@Resolver()
export class ScheduleResolver {
  constructor(private readonly schedules: ScheduleService) {}

  @Query(typeOf(DailyConnection), { description: 'The scheduled daily boards, earliest first.' })
  @Access('site', { scopes: ['schedule'] })
  dailySchedule(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arguments(ScheduleQuery) query: ScheduleQuery,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Daily>> {
    return this.schedules.list(caller, variant, { ...query, ...fromRelay(page) });
  }

  @Query(typeOf(DailyConnection), {
    description: "The site's daily boards, chosen or not, by date and then variant.",
  })
  @Access('site', { scopes: ['schedule'] })
  calendar(
    @CurrentCaller() caller: Caller,
    @Arguments(CalendarQuery) query: CalendarQuery,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Daily>> {
    return this.schedules.calendar(caller, { ...query, ...fromRelay(page) });
  }

  @Mutation(typeOf(Daily), { description: "Gives a date's daily board, dealing it if need be." })
  @Access('site', { scopes: ['schedule'] })
  prepareDaily(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arg('date', PreparedDate) date: string,
  ): Promise<Daily> {
    return this.schedules.prepare(caller, variant, date);
  }

  @Mutation(typeOf(Daily), { description: 'Chooses the daily board of a future date.' })
  @Access('site', { scopes: ['schedule'] })
  scheduleDaily(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arg('date', ScheduledDate) date: string,
    @Input(ScheduleInput) input: ScheduleInput,
  ): Promise<Daily> {
    return this.schedules.schedule(caller, variant, date, input);
  }

  @Mutation(() => Boolean, { description: 'Withdraws the scheduled board of a future date.' })
  @Access('site', { scopes: ['schedule'] })
  async unscheduleDaily(
    @CurrentCaller() caller: Caller,
    @Arg('variant', VariantId) variant: Variant,
    @Arg('date', ScheduledDate) date: string,
  ): Promise<boolean> {
    await this.schedules.unschedule(caller, variant, date);
    return true;
  }
}
