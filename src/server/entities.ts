import { AuditEntryEntity } from '../modules/audit/audit-entry.entity.js';
import { ProofEntity } from '../modules/hints/proof.entity.js';
import { JobEntity } from '../modules/jobs/job.entity.js';
import { UndecidedPositionEntity } from '../modules/deals/undecided-position.entity.js';
import { ChallengeEntity, EntrantEntity } from '../modules/challenges/challenge.entity.js';
import { AttemptEntity, ContestEntity, SpentAttemptEntity } from '../modules/contests/contest.entity.js';
import { StandingCountEntity, StandingEntity } from '../modules/contests/standing.entity.js';
import { DealCountEntity } from '../modules/deals/deal-count.entity.js';
import { DealEntity } from '../modules/deals/deal.entity.js';
import { HeldWinEntity } from '../modules/deals/held-win.entity.js';
import { GameEntity, GameArchiveEntity } from '../modules/games/game.entity.js';
import { FollowedLineEntity, HintedPositionEntity, HintEntity } from '../modules/hints/hint.entity.js';
import { IdempotencyKeyEntity } from '../modules/access/idempotency-key.entity.js';
import {
  KeptSanctionEntity,
  NameSuffixEntity,
  PlayerEntity,
  TokenEntity,
} from '../modules/players/player.entity.js';
import { ReviewEntity } from '../modules/reviews/review.entity.js';
import { RateCounterEntity } from '../modules/access/rate-counter.entity.js';
import { RestrictedKeyEntity, RetiredKeyEntity, SiteEntity } from '../modules/sites/site.entity.js';
import {
  CountedPlayerEntity,
  PlayerDayEntity,
  PlayerTallyEntity,
  SiteTallyEntity,
} from '../modules/stats/tally.entity.js';
import { DeliveryEntity, WebhookEntity } from '../modules/webhooks/webhook.entity.js';
import { SurveyEntity } from '../modules/surveys/survey.entity.js';

export const ENTITIES = [
  SiteEntity,
  RetiredKeyEntity,
  RestrictedKeyEntity,
  AuditEntryEntity,
  PlayerEntity,
  NameSuffixEntity,
  KeptSanctionEntity,
  TokenEntity,
  IdempotencyKeyEntity,
  RateCounterEntity,
  JobEntity,
  UndecidedPositionEntity,
  ProofEntity,
  DealEntity,
  DealCountEntity,
  HeldWinEntity,
  SurveyEntity,
  GameEntity,
  GameArchiveEntity,
  HintEntity,
  FollowedLineEntity,
  HintedPositionEntity,
  ReviewEntity,
  ContestEntity,
  AttemptEntity,
  SpentAttemptEntity,
  StandingEntity,
  StandingCountEntity,
  ChallengeEntity,
  EntrantEntity,
  SiteTallyEntity,
  CountedPlayerEntity,
  PlayerDayEntity,
  PlayerTallyEntity,
  WebhookEntity,
  DeliveryEntity,
];
