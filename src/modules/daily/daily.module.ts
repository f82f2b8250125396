import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { ContestsModule } from '../contests/contests.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { DailyBoards } from './daily-boards.js';
import { DailyPublisher } from './daily-publisher.js';
import { DailyController } from './daily.controller.js';
import { DailyResolver } from './daily.resolver.js';
import { DailyService } from './daily.service.js';
import { ScheduleController } from './schedule.controller.js';
import { ScheduleResolver } from './schedule.resolver.js';
import { ScheduleService } from './schedule.service.js';

@Module({
  imports: [SitesModule, AccessModule, JobsModule, DealsModule, ContestsModule],
  controllers: [DailyController, ScheduleController],
  providers: [DailyService, DailyBoards, DailyPublisher, ScheduleService, DailyResolver, ScheduleResolver],
})
export class DailyModule {}
