import { Module } from '@nestjs/common';
import { DealsModule } from '../deals/deals.module.js';
import { AccessModule } from '../access/access.module.js';
import { PlayersModule } from '../players/players.module.js';
import { GameListService } from './game-list.service.js';
import { GameMarks } from './game-marks.js';
import { GamePars } from './game-pars.js';
import { GamesController } from './games.controller.js';
import { GamesResolver } from './games.resolver.js';
import { GamesService } from './games.service.js';
import { HistoryService } from './history.service.js';
import { PlayerGames } from './player-games.js';
import { PlayService } from './play.service.js';
import { TrialsController } from './trials.controller.js';
import { TrialsResolver } from './trials.resolver.js';
import { TrialsService } from './trials.service.js';
import { VoidingService } from './voiding.service.js';

@Module({
  imports: [DealsModule, AccessModule, PlayersModule],
  controllers: [GamesController, TrialsController],
  providers: [
    GamesService,
    PlayService,
    HistoryService,
    GameListService,
    VoidingService,
    GameMarks,
    GamePars,
    PlayerGames,
    TrialsService,
    GamesResolver,
    TrialsResolver,
  ],
  exports: [GamesService, GameListService, HistoryService, GameMarks, PlayerGames],
})
export class GamesModule {}
