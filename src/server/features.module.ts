import { type DynamicModule, Module } from '@nestjs/common';
import { AccountsModule } from '../modules/accounts/accounts.module.js';
import { AuditModule } from '../modules/audit/audit.module.js';
import { ChallengesModule } from '../modules/challenges/challenges.module.js';
import { DailyModule } from '../modules/daily/daily.module.js';
import { DealsModule } from '../modules/deals/deals.module.js';
import { GamesModule } from '../modules/games/games.module.js';
import { HintsModule } from '../modules/hints/hints.module.js';
import { KeysModule } from '../modules/keys/keys.module.js';
import { type Platform, PlatformModule } from '../platform/platform.module.js';
import { ReviewsModule } from '../modules/reviews/reviews.module.js';
import { StatsModule } from '../modules/stats/stats.module.js';
import { SurveysModule } from '../modules/surveys/surveys.module.js';
import { VariantsModule } from '../modules/variants/variants.module.js';
import { WebhooksModule } from '../modules/webhooks/webhooks.module.js';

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
    KeysModule,
    AuditModule,
  ],
})
export class FeaturesModule {
  static on(platform: Platform): DynamicModule {
    return { module: FeaturesModule, imports: [PlatformModule.of(platform)] };
  }
}
