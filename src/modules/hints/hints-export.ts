import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, In, MoreThan } from 'typeorm';
import { PlayerGames } from '../games/player-games.js';
import { inBatches, PlayerExports } from '../players/player-exports.js';
import { HintEntity } from './hint.entity.js';
import { toHint } from './hints.dto.js';

const BATCH_ROWS = 500;

@Injectable()
export class HintsExport implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly games: PlayerGames,
    private readonly exports: PlayerExports,
  ) {}

  onModuleInit(): void {
    this.exports.add('hints', (playerId) => this.hintsOf(playerId));
  }

  private async *hintsOf(playerId: string): AsyncGenerator<object> {
    for await (const gameIds of this.games.batchesOfIds(playerId, BATCH_ROWS)) {
      const hints = inBatches((after) =>
        this.db.manager.find(HintEntity, {
          where: { gameId: In(gameIds), id: MoreThan(after) },
          order: { id: 'ASC' },
          take: BATCH_ROWS,
        }),
      );
      for await (const hint of hints) yield { ...toHint(hint, 'en'), createdAt: hint.createdAt };
    }
  }
}
