import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, Raw } from 'typeorm';
import type { PlayerCaller } from '../access/caller.js';
import { type Commit, Idempotency } from '../access/idempotency.js';
import type { Game, SettingsInput } from '../games/games.dto.js';
import { GamesService } from '../games/games.service.js';
import { Chores } from '../../platform/chores.js';
import { Clock } from '../../platform/clock.js';
import { isDuplicate } from '../../platform/database/failures.js';
import { prepared } from '../../platform/database/statements.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { PlayersService } from '../players/players.service.js';
import { type ErasedPlayer, PLAYER_ERASED } from '../players/players.events.js';
import { hashExternalId } from '../sites/external-id-hash.js';
import { dayIn } from '../sites/calendar.js';
import { AttemptEntity, ContestEntity, SpentAttemptEntity } from './contest.entity.js';
import type { Contest } from './contests.service.js';
import { countStartedSql } from './standing-changes.js';
import type { Ranking } from './standing-queries.js';

type NewAttempt = Omit<AttemptEntity, 'isRankable'> & Ranking & { mayRank: boolean; userHash: string | null };

/** SQL for whether the user with the `:userHash` had no attempt at a contest before they were deleted. */
export const isUnspentSql = (contestId: string): string =>
  `NOT EXISTS (SELECT FROM spent_attempts WHERE "contestId" = ${contestId} AND "userHash" = :userHash)`;

// Prepared, and the second is one statement, because every member runs them in the minute after midnight.
const findAttempt = prepared<Pick<AttemptEntity, 'gameId'>, Pick<AttemptEntity, 'contestId' | 'playerId'>>(
  'find-attempt',
  'SELECT "gameId" FROM attempts WHERE "contestId" = :contestId AND "playerId" = :playerId',
);
const insertAttempt = prepared<never, NewAttempt>(
  'insert-attempt',
  `WITH attempt AS (
    INSERT INTO attempts ("gameId", "contestId", "playerId", deadline, "isRankable")
    VALUES (:gameId, :contestId, :playerId, :deadline, :mayRank AND ${isUnspentSql(':contestId')}) RETURNING *
  ), ${countStartedSql('SELECT 1 FROM attempt WHERE "isRankable" AND deadline IS NOT NULL')} SELECT`,
);

export interface AttemptRequest {
  /** The operation and its input, for the idempotency key. */
  request: unknown[];
  settings?: SettingsInput;
  /** Finds the contest, or throws why the caller may not play it. */
  contest: () => Promise<Contest>;
}

export interface Attempt {
  game: Game;
  isNew: boolean;
}

/** Holds each player to one attempt at a contest, even if they are deleted and come back. */
@Injectable()
export class AttemptsService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly games: GamesService,
    private readonly players: PlayersService,
    private readonly idempotency: Idempotency,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(PLAYER_ERASED, (tx, player) => this.keepSpent(tx, player));
    this.chores.cleanUp(SpentAttemptEntity, (now) => ({
      contestId: Raw((id) => `${id} IN (SELECT id FROM contests WHERE "closesAt" <= :now)`, { now }),
    }));
  }

  /** Starts the caller's game, or returns the one that they have. */
  play(caller: PlayerCaller, { request, settings, contest }: AttemptRequest): Promise<Attempt> {
    return this.idempotency.once(caller, {
      request,
      act: async (commit) => this.resumeOrStart(caller, await contest(), settings, commit),
      reread: async (id) => ({ game: await this.games.get(caller, id), isNew: false }),
    });
  }

  private async resumeOrStart(
    caller: PlayerCaller,
    contest: Contest,
    settings: SettingsInput | undefined,
    commit: Commit,
  ): Promise<Attempt> {
    const own = { contestId: contest.id, playerId: caller.player.id };
    const [attempt] = await findAttempt(this.db.manager, own);
    if (attempt) {
      const game = await this.games.get(caller, attempt.gameId);
      return { game: await commit(async () => game), isNew: false };
    }
    try {
      return { game: await commit((tx) => this.start(tx, caller, contest, settings)), isNew: true };
    } catch (error) {
      if (!isDuplicate(error)) throw error;
      // Another tab started it first.
      return this.resumeOrStart(caller, contest, settings, commit);
    }
  }

  private async start(
    tx: EntityManager,
    caller: PlayerCaller,
    { id: contestId, challengeId, round, date, deal, rankings }: Contest,
    settings: SettingsInput | undefined,
  ): Promise<Game> {
    const { site, player } = caller;
    // A later deletion or sign-in then waits, and sees this attempt.
    const locked = await this.players.lock(tx, { id: player.id }, 'for_key_share');
    if (!locked) throw new ApiError('UNAUTHENTICATED', 'This player has been deleted.');
    const today = dayIn(site.timeZone, this.clock.now());
    const userHash = player.externalId && (await hashExternalId(tx, site.id, player.externalId));
    const game = await this.games.start(tx, caller, deal, settings, { dailyDate: date, challengeId, round });
    await insertAttempt(tx, {
      gameId: game.id,
      contestId,
      playerId: player.id,
      userHash,
      siteId: site.id,
      ranking: rankings[0],
      mayRank: locked.kind === 'member' && (date === null || date === today.date),
      deadline: date === null ? null : today.end,
    });
    return game;
  }

  private async keepSpent(tx: EntityManager, { id, siteId, externalId }: ErasedPlayer): Promise<void> {
    if (externalId === null) return;
    const attempts = await tx
      .createQueryBuilder(AttemptEntity, 'attempt')
      .innerJoin(ContestEntity, 'contest', 'contest.id = attempt.contestId')
      .where({ playerId: id })
      .andWhere('contest.siteId = :siteId AND contest.closesAt > :now', { siteId, now: this.clock.now() })
      .getMany();
    const userHash = await hashExternalId(tx, siteId, externalId);
    const spent = attempts.map(({ contestId }) => ({ contestId, userHash }));
    await tx.createQueryBuilder().insert().into(SpentAttemptEntity).values(spent).orIgnore().execute();
  }
}
