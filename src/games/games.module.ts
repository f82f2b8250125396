import { Module } from '@nestjs/common';
import { DealsModule } from '../deals/deals.module.js';
import { PlayersModule } from '../players/players.module.js';
import { GamesController } from './games.controller.js';
import { GamesResolver } from './games.resolver.js';
import { GamesService } from './games.service.js';
import { HistoryService } from './history.service.js';
import { PlayService } from './play.service.js';

@Module({
  imports: [DealsModule, PlayersModule],
  controllers: [GamesController],
  providers: [GamesService, PlayService, HistoryService, GamesResolver],
  exports: [GamesService],
})
export class GamesModule {}
