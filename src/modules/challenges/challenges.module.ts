import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { ContestsModule } from '../contests/contests.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ChallengeEndings } from './challenge-endings.js';
import { ChallengeReader } from './challenge-reader.js';
import { ChallengeRemoval } from './challenge-removal.js';
import { ChallengesController } from './challenges.controller.js';
import { ChallengesResolver } from './challenges.resolver.js';
import { ChallengesService } from './challenges.service.js';
import { Entrants } from './entrants.js';
import { RoundsService } from './rounds.service.js';

@Module({
  imports: [AccessModule, PlayersModule, JobsModule, DealsModule, ContestsModule],
  controllers: [ChallengesController],
  providers: [
    ChallengesService,
    ChallengeReader,
    Entrants,
    RoundsService,
    ChallengeEndings,
    ChallengeRemoval,
    ChallengesResolver,
  ],
})
export class ChallengesModule {}
