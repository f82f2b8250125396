import { Injectable } from '@nestjs/common';
import { Any, DataSource, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { BATCH_ROWS, deleteInBatches, repeatWithRests } from '../../platform/database/batches.js';
import { statement } from '../../platform/database/statements.js';
import { GameMarks } from '../games/game-marks.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { StandingCountEntity, StandingEntity } from './standing.entity.js';

/** SQL for the key of a contest's advisory lock. A row lock would let a stream of wins overtake a change for ever. */
export const contestLockKey = (id: string): string => `hashtextextended('contest ' || ${id}, 0)`;

const lockRounds = statement<object, { challengeId: string }>(
  `SELECT pg_advisory_xact_lock(${contestLockKey('id')}) FROM contests WHERE "challengeId" = :challengeId`,
);

const RANKING_TABLES = [StandingEntity, StandingCountEntity];

/** The contests that are the rounds of a challenge. */
@Injectable()
export class ChallengeRounds {
  constructor(
    private readonly db: DataSource,
    private readonly marks: GameMarks,
  ) {}

  find(tx: EntityManager, ...challengeIds: string[]): Promise<ContestEntity[]> {
    return tx.find(ContestEntity, { where: { challengeId: Any(challengeIds) }, order: { round: 'ASC' } });
  }

  /** Waits for the wins that are being ranked. Later ones wait for `tx`, and go by what it has changed. */
  async holdWins(tx: EntityManager, challengeId: string): Promise<void> {
    await lockRounds(tx, { challengeId });
  }

  async change(
    tx: EntityManager,
    challengeId: string,
    changes: Partial<Pick<ContestEntity, 'closesAt' | 'hints'>>,
  ): Promise<void> {
    await tx.update(ContestEntity, { challengeId }, changes);
  }

  /** No more wins are ranked, and one batch of games is unranked, which in a small challenge is all of them. */
  async cancel(tx: EntityManager, challengeId: string): Promise<void> {
    await this.holdWins(tx, challengeId);
    await this.change(tx, challengeId, { closesAt: new Date(0) });
    await this.releaseGames(tx, await this.find(tx, challengeId));
  }

  /** After `cancel`: unranks the other games and empties the ranking, in batches. */
  async clear(challengeId: string, signal: AbortSignal): Promise<void> {
    const rounds = await this.find(this.db.manager, challengeId);
    // First, because a ranked game that is reinstated would bring its standing back.
    await repeatWithRests(() => this.db.transaction((tx) => this.releaseGames(tx, rounds)), signal);
    for (const table of RANKING_TABLES) await deleteInBatches(this.db, table, inRankingsOf(rounds), signal);
  }

  /** For rounds that nobody has played, or after `clear`, which passes over locked rows. */
  async remove(tx: EntityManager, challengeId: string): Promise<void> {
    const rounds = await this.find(tx, challengeId);
    for (const table of RANKING_TABLES) await tx.delete(table, inRankingsOf(rounds));
    await tx.delete(ContestEntity, { challengeId });
  }

  /** Makes a batch of attempts unranked games of no contest, and returns how many it found. Locked ones stay for the next. */
  private async releaseGames(tx: EntityManager, rounds: ContestEntity[]): Promise<number> {
    const attempts = await tx.find(AttemptEntity, {
      select: { gameId: true },
      where: { contestId: Any(rounds.map(({ id }) => id)) },
      take: BATCH_ROWS,
    });
    const ids = attempts.map(({ gameId }) => gameId);
    await tx.delete(AttemptEntity, { gameId: Any(await this.marks.unrankUnlessLocked(tx, ids)) });
    return attempts.length;
  }
}

function inRankingsOf([{ siteId, rankings }]: ContestEntity[]): FindOptionsWhere<StandingCountEntity> {
  return { siteId, ranking: Any(rankings) };
}
