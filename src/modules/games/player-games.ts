import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { PlayerExports } from '../players/player-exports.js';
import { GameEntity } from './game.entity.js';
import { loadLoggedGames } from './game-store.js';
import { type GameOwner, toGame } from './game-view.js';
import { logLength, readLog, readTimedLog } from './move-log.js';

const DELETED_AT_ONCE = 200;
/** A log may hold 10,000 moves, and a batch stays in memory for as long as its reader takes. */
const EXPORTED_AT_ONCE = 50;

/** All the games of one player, who may have tens of thousands. No statement takes more than a batch. */
@Injectable()
export class PlayerGames implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly exports: PlayerExports,
  ) {}

  onModuleInit(): void {
    this.exports.add('games', (playerId, player, isForSite) => this.export(playerId, player, isForSite));
  }

  /** Foreign keys take each game's hints and the like with it. */
  async deleteAll(playerId: string): Promise<void> {
    for await (const ids of this.batchesOfIds(playerId, DELETED_AT_ONCE))
      await this.db.manager.delete(GameEntity, { id: In(ids) });
  }

  /** Oldest first. */
  async *batchesOfIds(playerId: string, size: number): AsyncGenerator<string[]> {
    const query = this.db
      .createQueryBuilder(GameEntity, 'game')
      .select('id')
      // As text, which keeps the microseconds that a Date would lose.
      .addSelect('game."startedAt"::text', 'at')
      .where('game.playerId = :playerId AND (game.startedAt, game.id) > (:at, :id)', { playerId })
      .orderBy({ 'game.startedAt': 'ASC', 'game.id': 'ASC' })
      .limit(size);
    for (let last = { at: '-infinity', id: playerId }; ;) {
      const rows = await query.setParameters(last).getRawMany<typeof last>();
      if (rows.length > 0) yield rows.map(({ id }) => id);
      if (rows.length < size) return;
      last = rows.at(-1)!;
    }
  }

  private async *export(playerId: string, owner: GameOwner, isForSite: boolean): AsyncGenerator<object> {
    const read = isForSite ? readTimedLog : readLog;
    for await (const ids of this.batchesOfIds(playerId, EXPORTED_AT_ONCE)) {
      const games = await loadLoggedGames(this.db.manager, ids);
      for (const game of games.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))) {
        const {
          legalMoves: _legal,
          lastMoves: _last,
          externalId: _external,
          ...stored
        } = toGame(game, owner, []);
        yield {
          ...stored,
          ...(isForSite && { signals: game.signals }),
          moves: read(game, 0, game.lineLength),
          undoneMoves: read(game, game.lineLength, logLength(game)),
        };
      }
    }
  }
}
