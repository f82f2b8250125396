import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { AttemptsService } from './attempts.service.js';
import { ChallengeRounds } from './challenge-rounds.js';
import { ContestDeals } from './contest-deals.js';
import { ContestsService } from './contests.service.js';
import { GuestAttempts } from './guest-attempts.js';
import { LeaderboardsService } from './leaderboards.service.js';
import { Referee } from './referee.js';
import { Secrecy } from './secrecy.js';
import { Standings } from './standings.js';
import { WinSignals } from './win-signals.js';

const EXPORTED = [ContestsService, ChallengeRounds, AttemptsService, LeaderboardsService, ContestDeals];

@Module({
  imports: [AccessModule, SitesModule, PlayersModule, DealsModule, GamesModule],
  providers: [...EXPORTED, Referee, WinSignals, GuestAttempts, Secrecy, Standings],
  exports: EXPORTED,
})
export class ContestsModule {}
