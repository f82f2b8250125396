import { Module } from '@nestjs/common';
import { JobsModule } from '../jobs/jobs.module.js';
import { AccessModule } from '../access/access.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { HintStore } from './hint-store.js';
import { HintsController } from './hints.controller.js';
import { HintsExport } from './hints-export.js';
import { HintsProcessor } from './hints.processor.js';
import { HintsResolver } from './hints.resolver.js';
import { HintsService } from './hints.service.js';

@Module({
  imports: [JobsModule, AccessModule, DealsModule, GamesModule, PlayersModule],
  controllers: [HintsController],
  providers: [HintsService, HintsProcessor, HintStore, HintsExport, HintsResolver],
})
export class HintsModule {}
