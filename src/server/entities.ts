import { ProofEntity } from '../hints/proof.entity.js';
import { JobEntity } from '../jobs/job.entity.js';
import { UndecidedPositionEntity } from '../deals/undecided-position.entity.js';
import { ChallengeEntity, EntrantEntity } from '../challenges/challenge.entity.js';
import {
  AttemptEntity,
  ContestEntity,
  SpareDealEntity,
  SpentAttemptEntity,
} from '../contests/contest.entity.js';
import { StandingCountEntity, StandingEntity } from '../contests/standing.entity.js';
import { DealCountEntity } from '../deals/deal-count.entity.js';
import { DealEntity } from '../deals/deal.entity.js';
import { GameEntity, GameArchiveEntity } from '../games/game.entity.js';
import { FollowedLineEntity, HintedPositionEntity, HintEntity } from '../hints/hint.entity.js';
import { IdempotencyKeyEntity } from '../access/idempotency-key.entity.js';
import { KeptBanEntity, PlayerEntity, TokenEntity } from '../players/player.entity.js';
import { ReviewEntity } from '../reviews/review.entity.js';
import { RateCounterEntity } from '../access/rate-counter.entity.js';
import { RetiredKeyEntity, SiteEntity } from '../sites/site.entity.js';
import { CountedPlayerEntity, SiteTallyEntity } from '../stats/tally.entity.js';
import { DeliveryEntity, WebhookEntity } from '../webhooks/webhook.entity.js';
import { SurveyEntity } from '../surveys/survey.entity.js';

export const ENTITIES = [
  SiteEntity,
  RetiredKeyEntity,
  PlayerEntity,
  KeptBanEntity,
  TokenEntity,
  IdempotencyKeyEntity,
  RateCounterEntity,
  JobEntity,
  UndecidedPositionEntity,
  ProofEntity,
  DealEntity,
  DealCountEntity,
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
  SpareDealEntity,
  StandingEntity,
  StandingCountEntity,
  ChallengeEntity,
  EntrantEntity,
  SiteTallyEntity,
  CountedPlayerEntity,
  WebhookEntity,
  DeliveryEntity,
];
