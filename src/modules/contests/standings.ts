import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, DataSource, type EntityManager, In } from 'typeorm';
import type { GameEntity } from '../games/game.entity.js';
import { statement } from '../../platform/database/statements.js';
import { Events } from '../../platform/events.js';
import { PlayerEntity } from '../players/player.entity.js';
import { PlayerExports } from '../players/player-exports.js';
import { PLAYER_BANNED_OR_UNBANNED } from '../players/players.events.js';
import { type Totals, totalsOf } from './leaderboard.js';
import { COUNTED_DEPTHS, type Score, StandingCountEntity, StandingEntity } from './standing.entity.js';

const NO_WINS: Score = [0, 0, 0, 0];

// The player's row would not do: this is taken with a game locked, and others lock the player before their games.
const lockPlayer = statement<object, { playerId: string }>(
  `SELECT pg_advisory_xact_lock(hashtextextended('standings ' || :playerId, 0))`,
);

// A player of some years has more standings than TypeORM, with a parameter for each value, can write at once.
const saveStandings = statement<object, { standings: string }>(`
  INSERT INTO standings SELECT * FROM json_populate_recordset(null::standings, :standings)
  ON CONFLICT ("playerId", ranking) DO UPDATE SET score = excluded.score, hidden = excluded.hidden`);

// TypeORM's upsert cannot add. Every transaction runs this once, in key order, so two cannot deadlock on the counts.
const addToCounts = statement<StandingCountEntity, { changes: string }>(`
  INSERT INTO standing_counts AS c ("siteId", ranking, depth, prefix, players)
  SELECT "siteId", ranking, depth, score[1 : depth], sum(change)
  FROM json_to_recordset(:changes) AS s ("siteId" text, ranking text, score float8[], change int),
    unnest(ARRAY[${COUNTED_DEPTHS.join(', ')}]) AS depth
  GROUP BY 1, 2, 3, 4 HAVING sum(change) <> 0 ORDER BY 1, 2, 3, 4
  ON CONFLICT ("siteId", ranking, depth, prefix) DO UPDATE SET players = c.players + excluded.players
  RETURNING *`);

// TypeORM cannot compare a column with an array.
const deleteCounts = statement<object, { counts: string }>(`
  DELETE FROM standing_counts WHERE ("siteId", ranking, depth, prefix) IN (
    SELECT "siteId", ranking, depth, prefix FROM json_populate_recordset(null::standing_counts, :counts))`);

/** Keeps every ranking's running totals, in the transaction of each win, voiding, ban and deletion. */
@Injectable()
export class Standings implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly events: Events,
    private readonly exports: PlayerExports,
  ) {}

  onModuleInit(): void {
    this.exports.add('standings', (playerId) => this.export(playerId));
    this.events.on(PLAYER_BANNED_OR_UNBANNED, async (tx, { id, banned }) => {
      const before = await this.lock(tx, id);
      const after = before.map((standing) => ({ ...standing, hidden: banned }));
      await this.replace(tx, before, after);
    });
  }

  /** Adds a ranked win to each of `rankings`, or with a `sign` of -1 takes it out again. */
  async count(tx: EntityManager, game: GameEntity, rankings: string[], sign: 1 | -1): Promise<void> {
    const { id: gameId, playerId, siteId } = game;
    const before = await this.lock(tx, playerId, rankings);
    // A deleted member's games outlast them by a moment.
    const player = await tx.findOneBy(PlayerEntity, { id: playerId, erased: false });
    if (!player) return;
    const win: Score = [-1, Number(game.assisted), game.rankedMoves!, game.milliseconds!];
    const after = rankings.map((ranking): StandingEntity => {
      const earlier = before.find((standing) => standing.ranking === ranking);
      const score = (earlier?.score ?? NO_WINS).map((sum, index) => sum + sign * win[index]) as Score;
      return { playerId, ranking, siteId, score, gameId: earlier?.gameId ?? gameId, hidden: player.banned };
    });
    await this.replace(
      tx,
      before,
      after.filter(({ score: [minusWins] }) => minusWins < 0),
    );
  }

  async removePlayer(tx: EntityManager, playerId: string): Promise<void> {
    await this.replace(tx, await this.lock(tx, playerId), []);
  }

  async removeRankings(tx: EntityManager, siteId: string, rankings: string[]): Promise<void> {
    await tx.delete(StandingEntity, { siteId, ranking: In(rankings) });
    await tx.delete(StandingCountEntity, { siteId, ranking: In(rankings) });
  }

  private async *export(playerId: string): AsyncGenerator<Totals & { ranking: string }> {
    const standings = await this.db.manager.find(StandingEntity, {
      where: { playerId },
      order: { ranking: 'ASC' },
    });
    yield* standings.map(({ ranking, score }) => ({ ranking, ...totalsOf(score) }));
  }

  /** Reads the player's standings, which nobody else can then change until `tx` ends. */
  private async lock(tx: EntityManager, playerId: string, rankings?: string[]): Promise<StandingEntity[]> {
    await lockPlayer(tx, { playerId });
    return tx.findBy(StandingEntity, { playerId, ...(rankings && { ranking: In(rankings) }) });
  }

  /** Both lists are of one player. */
  private async replace(tx: EntityManager, before: StandingEntity[], after: StandingEntity[]): Promise<void> {
    const kept = new Set(after.map(({ ranking }) => ranking));
    const dropped = before.map(({ ranking }) => ranking).filter((ranking) => !kept.has(ranking));
    if (dropped.length > 0)
      await tx.delete(StandingEntity, { playerId: before[0].playerId, ranking: Any(dropped) });
    if (after.length > 0) await saveStandings(tx, { standings: JSON.stringify(after) });

    const changes = [
      ...before.map((standing) => ({ ...standing, change: -1 })),
      ...after.map((standing) => ({ ...standing, change: 1 })),
    ].filter(({ hidden }) => !hidden);
    if (changes.length === 0) return;
    const counts = await addToCounts(tx, { changes: JSON.stringify(changes) });
    const emptied = counts.filter(({ players }) => players === 0);
    if (emptied.length > 0) await deleteCounts(tx, { counts: JSON.stringify(emptied) });
  }
}
