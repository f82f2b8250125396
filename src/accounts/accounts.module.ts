import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { PlayersModule } from '../players/players.module.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsResolver } from './accounts.resolver.js';
import { ProfilesService } from './profiles.service.js';
import { SessionsService } from './sessions.service.js';
import { StatsService } from './stats.service.js';

@Module({
  imports: [AccessModule, PlayersModule],
  controllers: [AccountsController],
  providers: [SessionsService, ProfilesService, StatsService, AccountsResolver],
})
export class AccountsModule {}
