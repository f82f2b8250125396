import { Module } from '@nestjs/common';
import { DealsModule } from '../deals/deals.module.js';
import { AccessModule } from '../access/access.module.js';
import { GameListService } from './game-list.service.js';
import { GameMarks } from './game-marks.js';
import { GamesController } from './games.controller.js';
import { GamesResolver } from './games.resolver.js';
import { GamesService } from './games.service.js';
import { HistoryService } from './history.service.js';
import { PlayService } from './play.service.js';
import { VoidingService } from './voiding.service.js';

@Module({
  imports: [DealsModule, AccessModule],
  controllers: [GamesController],
  providers: [
    GamesService,
    PlayService,
    HistoryService,
    GameListService,
    VoidingService,
    GameMarks,
    GamesResolver,
  ],
  exports: [GamesService, GameListService, HistoryService, GameMarks],
})
export class GamesModule {}
