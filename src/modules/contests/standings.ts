import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, DataSource, type EntityManager, Raw } from 'typeorm';
import { Events } from '../../platform/events.js';
import type { GameEntity } from '../games/game.entity.js';
import { PlayerExports } from '../players/player-exports.js';
import { PLAYER_BANNED_OR_UNBANNED, PLAYER_ERASED } from '../players/players.events.js';
import { type Totals, totalsOf } from './leaderboard.js';
import { addScore, removeStandings, scored, setHidden } from './standing-changes.js';
import { StandingEntity } from './standing.entity.js';

/** Keeps the rankings in step with each voiding, ban and deletion, in its transaction. `Referee` adds the wins. */
@Injectable()
export class Standings implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly events: Events,
    private readonly exports: PlayerExports,
  ) {}

  onModuleInit(): void {
    this.exports.add('standings', (playerId) => this.export(playerId));
    this.events.on(PLAYER_BANNED_OR_UNBANNED, (tx, { id, banned }) =>
      setHidden(tx, { playerId: id, hidden: banned }),
    );
    this.events.on(PLAYER_ERASED, (tx, { id }) => removeStandings(tx, { playerId: id }));
  }

  /** Makes `rankings` count a ranked win as it now is, in place of what it was `before`. */
  async recount(tx: EntityManager, before: GameEntity, game: GameEntity, rankings: string[]): Promise<void> {
    if (!before.voided) await addScore(tx, { ...scored(before, -1), rankings });
    if (!game.voided) await addScore(tx, { ...scored(game, 1), rankings });
    const winless = Raw((score) => `(${score})[1] = 0`);
    await tx.delete(StandingEntity, { playerId: game.playerId, ranking: Any(rankings), score: winless });
  }

  private async *export(playerId: string): AsyncGenerator<Totals & { ranking: string }> {
    const standings = await this.db.manager.find(StandingEntity, {
      where: { playerId },
      order: { ranking: 'ASC' },
    });
    yield* standings.map(({ ranking, score }) => ({ ranking, ...totalsOf(score) }));
  }
}
