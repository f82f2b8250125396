import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { GamesModule } from '../games/games.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ReviewsController } from './reviews.controller.js';
import { ReviewsProcessor } from './reviews.processor.js';
import { ReviewsResolver } from './reviews.resolver.js';
import { ReviewsService } from './reviews.service.js';

@Module({
  imports: [PlayersModule, AccessModule, JobsModule, DealsModule, GamesModule],
  controllers: [ReviewsController],
  providers: [ReviewsService, ReviewsProcessor, ReviewsResolver],
})
export class ReviewsModule {}
