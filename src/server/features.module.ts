import { type DynamicModule, Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ChallengesModule } from '../challenges/challenges.module.js';
import { DailyModule } from '../daily/daily.module.js';
import { DealsModule } from '../deals/deals.module.js';
import { GamesModule } from '../games/games.module.js';
import { HintsModule } from '../hints/hints.module.js';
import { type Platform, PlatformModule } from '../platform/platform.module.js';
import { ReviewsModule } from '../reviews/reviews.module.js';
import { StatsModule } from '../stats/stats.module.js';
import { SurveysModule } from '../surveys/surveys.module.js';
import { VariantsModule } from '../variants/variants.module.js';
import { WebhooksModule } from '../webhooks/webhooks.module.js';

/** Every service, with no transport: the root of a worker or a command, and the body of the API. */
@Module({
  imports: [
    VariantsModule,
    DealsModule,
    GamesModule,
    HintsModule,
    ReviewsModule,
    DailyModule,
    ChallengesModule,
    AccountsModule,
    WebhooksModule,
    StatsModule,
    SurveysModule,
  ],
})
export class FeaturesModule {
  static on(platform: Platform): DynamicModule {
    return { module: FeaturesModule, imports: [PlatformModule.of(platform)] };
  }
}
