import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { GamesModule } from '../games/games.module.js';
import { AccessModule } from '../access/access.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { DailyController } from './daily.controller.js';
import { DailyPublisher } from './daily-publisher.js';
import { DailyResolver } from './daily.resolver.js';
import { DailyService } from './daily.service.js';
import { LeaderboardService } from './leaderboard.service.js';

@Module({
  imports: [JobsModule, DealsModule, GamesModule, AccessModule, SitesModule],
  controllers: [DailyController],
  providers: [DailyService, DailyPublisher, LeaderboardService, DailyResolver],
})
export class DailyModule {}
