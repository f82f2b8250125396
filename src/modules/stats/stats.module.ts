import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { PlayerStatsService } from './player-stats.service.js';
import { SiteStatsService } from './site-stats.service.js';
import { StatsController } from './stats.controller.js';
import { PlayerStatsResolver, SiteStatsResolver } from './stats.resolvers.js';
import { Tallies } from './tallies.js';

@Module({
  imports: [AccountsModule, SitesModule],
  controllers: [StatsController],
  providers: [Tallies, PlayerStatsService, SiteStatsService, PlayerStatsResolver, SiteStatsResolver],
})
export class StatsModule {}
