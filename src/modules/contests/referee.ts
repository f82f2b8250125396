import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { prepared } from '../../platform/database/statements.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { markRankedSql } from '../games/game-marks.js';
import type { GameEntity } from '../games/game.entity.js';
import { GAME_VOIDED_OR_REINSTATED, GAME_WON } from '../games/games.events.js';
import { HINT_REQUESTED } from '../hints/hints.events.js';
import { contestLockKey } from './challenge-rounds.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { addScoreSql, type Scored, scored } from './standing-changes.js';
import { Standings } from './standings.js';

// All that a ranked win costs beyond an ordinary one, and winners never wait for each other in it. The advisory lock
// queues it behind a change to the contest, and FOR SHARE then reads that change. A game that was voided before its
// win is marked too, so that it counts if it is reinstated.
const rankIfInTime = prepared<object, Scored & Pick<GameEntity, 'finishedAt' | 'voided'>>(
  'rank-win',
  `WITH attempt AS (
    SELECT a."gameId" AS id, c.rankings, coalesce(a.deadline, c."closesAt") AS deadline,
      pg_advisory_xact_lock_shared(${contestLockKey('c.id')})
    FROM attempts a JOIN contests c ON c.id = a."contestId" WHERE a."gameId" = :id AND a."isRankable" FOR SHARE OF c
  ), accepted AS (SELECT id, rankings FROM attempt WHERE :finishedAt < deadline),
  marked AS (${markRankedSql('accepted')}), ${addScoreSql('SELECT rankings FROM accepted WHERE NOT :voided')}
  SELECT FROM accepted`,
);

/** Applies a contest's rules to what happens in its games. Each game's row is locked by then. */
@Injectable()
export class Referee implements OnModuleInit {
  constructor(
    private readonly standings: Standings,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(GAME_WON, (tx, { game }) => this.rankWin(tx, game));
    this.events.on(GAME_VOIDED_OR_REINSTATED, (tx, { game }) => this.recount(tx, game));
    this.events.on(HINT_REQUESTED, (tx, { game }) => this.refuseIfHintsAreOff(tx, game));
  }

  private async rankWin(tx: EntityManager, game: GameEntity): Promise<void> {
    if (!isOfContest(game)) return;
    const { finishedAt, voided } = game;
    game.ranked = (await rankIfInTime(tx, { ...scored(game, 1), finishedAt, voided })).length > 0;
  }

  private async recount(tx: EntityManager, game: GameEntity): Promise<void> {
    const contest = game.ranked && (await contestOf(tx, game));
    if (contest) await this.standings.recount(tx, game, contest.rankings);
  }

  private async refuseIfHintsAreOff(tx: EntityManager, game: GameEntity): Promise<void> {
    const contest = await contestOf(tx, game);
    if (contest && !contest.hints && this.clock.now() < contest.closesAt)
      throw new ApiError('HINTS_DISABLED', 'This challenge allows no hints until it has ended.');
  }
}

function isOfContest({ dailyDate, challengeId }: GameEntity): boolean {
  return dailyDate !== null || challengeId !== null;
}

/** An ordinary game costs no query. A round's game has no contest once its challenge has been cleared away. */
async function contestOf(tx: EntityManager, game: GameEntity): Promise<ContestEntity | null> {
  const attempt = isOfContest(game) && (await tx.findOneBy(AttemptEntity, { gameId: game.id }));
  return attempt ? tx.findOneBy(ContestEntity, { id: attempt.contestId }) : null;
}
