import { CreateSchema1798156800000 } from './1798156800000-create-schema.js';
import { PackMoveLogs1798200000000 } from './1798200000000-pack-move-logs.js';
import { ModeratePlayers1798200050000 } from './1798200050000-moderate-players.js';
import { TallySiteStats1798200050001 } from './1798200050001-tally-site-stats.js';
import { OneJobTable1798200100000 } from './1798200100000-one-job-table.js';
import { HoldContests1798200200000 } from './1798200200000-hold-contests.js';
import { AddReviews1798200300000 } from './1798200300000-add-reviews.js';
import { CreateSurveys1798200300001 } from './1798200300001-create-surveys.js';
import { CountDeals1798200300002 } from './1798200300002-count-deals.js';
import { AddWebhooks1798200400000 } from './1798200400000-add-webhooks.js';
import { StoreAnyFamily1798300100000 } from './1798300100000-store-any-family.js';
import { MakeJobsAnOutbox1798300300000 } from './1798300300000-make-jobs-an-outbox.js';
import { RotateWebhookSecrets1798300300001 } from './1798300300001-rotate-webhook-secrets.js';
import { GuardAccounts1798300400000 } from './1798300400000-guard-accounts.js';
import { SpreadStandingCounts1798300400001 } from './1798300400001-spread-standing-counts.js';
import { OwnDailies1798300200000 } from './1798300200000-own-dailies.js';
import { HintAnyFamily1798300100001 } from './1798300100001-hint-any-family.js';
import { JudgeFairPlay1798300700000 } from './1798300700000-judge-fair-play.js';
import { KeepPar1798300500000 } from './1798300500000-keep-par.js';
import { OpenTheDesk1798300600000 } from './1798300600000-open-the-desk.js';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [
  CreateSchema1798156800000,
  PackMoveLogs1798200000000,
  ModeratePlayers1798200050000,
  TallySiteStats1798200050001,
  OneJobTable1798200100000,
  HoldContests1798200200000,
  AddReviews1798200300000,
  CreateSurveys1798200300001,
  CountDeals1798200300002,
  AddWebhooks1798200400000,
  StoreAnyFamily1798300100000,
  OwnDailies1798300200000,
  MakeJobsAnOutbox1798300300000,
  RotateWebhookSecrets1798300300001,
  GuardAccounts1798300400000,
  SpreadStandingCounts1798300400001,
  HintAnyFamily1798300100001,
  JudgeFairPlay1798300700000,
  KeepPar1798300500000,
  OpenTheDesk1798300600000,
];
