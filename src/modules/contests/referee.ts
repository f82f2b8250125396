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
import { dayIn } from '../sites/calendar.js';
import { SitesService } from '../sites/sites.service.js';
import { contestLockKey } from './challenge-rounds.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { addScoreSql, countStarted, type Scored, scored } from './standing-changes.js';
import { Standings } from './standings.js';
import { WinSignals } from './win-signals.js';

// The one statement that a ranked win costs beyond an ordinary one, and winners never wait for each other in it. The advisory lock
// queues it behind a change to the contest, and FOR SHARE then reads that change. A game that was voided before its
// win is marked too, so that it counts if it is reinstated.
const rankIfInTime = prepared<
  object,
  Scored & Pick<GameEntity, 'finishedAt' | 'voided' | 'signals' | 'assisted'>
>(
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
    private readonly signals: WinSignals,
    private readonly sites: SitesService,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(GAME_WON, (tx, { game }) => this.rankWin(tx, game));
    this.events.on(GAME_VOIDED_OR_REINSTATED, (tx, { before, game }) => this.recount(tx, before, game));
    this.events.on(HINT_REQUESTED, (tx, { game }) => this.refuseIfHintsAreOff(tx, game));
  }

  /** For a game whose attempt has only now become rankable. It sets `game.ranked`. */
  async enterLate(tx: EntityManager, game: GameEntity): Promise<void> {
    const { siteId, rankings } = (await contestOf(tx, game))!;
    if (!game.voided) await countStarted(tx, { siteId, ranking: rankings[0], change: 1 });
    if (game.status === 'won') await this.rankWin(tx, game);
  }

  private async rankWin(tx: EntityManager, game: GameEntity): Promise<void> {
    if (!isOfContest(game)) return;
    const signals = await this.signals.of(tx, game);
    const marks = { signals, assisted: game.assisted || signals.includes('too_fast') };
    const judged = { ...game, ...marks };
    const accepted = await rankIfInTime(tx, { ...judged, ...scored(judged, 1) });
    if (accepted.length > 0) Object.assign(game, marks, { ranked: true });
  }

  private async recount(tx: EntityManager, before: GameEntity, game: GameEntity): Promise<void> {
    const contest = await contestOf(tx, game);
    if (!contest?.isRankable) return;
    const { siteId, date, rankings } = contest;
    const change = Number(before.voided) - Number(game.voided);
    if (date !== null) await countStarted(tx, { siteId, ranking: rankings[0], change });
    if (game.ranked) await this.standings.recount(tx, before, game, rankings);
  }

  private async refuseIfHintsAreOff(tx: EntityManager, game: GameEntity): Promise<void> {
    const contest = await contestOf(tx, game);
    if (contest && !contest.hints && this.clock.now() < contest.closesAt)
      throw new ApiError('HINTS_DISABLED', 'This challenge allows no hints until it has ended.');
    if (game.dailyDate === null || contest?.isRankable) return;
    // Guests are free, so one could read off the answer for another to win with unassisted.
    const { timeZone } = await this.sites.get(game.siteId, tx);
    if (game.dailyDate >= dayIn(timeZone, this.clock.now()).date)
      throw new ApiError('HINTS_DISABLED', "Today's board has hints only in a member's game for a rank.");
  }
}

function isOfContest({ dailyDate, challengeId }: GameEntity): boolean {
  return dailyDate !== null || challengeId !== null;
}

/**
 * An ordinary game costs no query. A round's game has no contest once its challenge has been cleared away, and nor has
 * a guest's daily that passed to a member with an attempt of their own.
 */
async function contestOf(
  tx: EntityManager,
  game: GameEntity,
): Promise<(ContestEntity & Pick<AttemptEntity, 'isRankable'>) | null> {
  const attempt = isOfContest(game) && (await tx.findOneBy(AttemptEntity, { gameId: game.id }));
  if (!attempt) return null;
  const contest = await tx.findOneBy(ContestEntity, { id: attempt.contestId });
  return contest && { ...contest, isRankable: attempt.isRankable };
}
