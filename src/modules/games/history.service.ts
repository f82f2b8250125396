import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import type { Caller } from '../access/caller.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { loadLoggedGames } from './game-store.js';
import { seesEvidence } from './game-view.js';
import type { PlayedMove } from './games.dto.js';
import { GamesService } from './games.service.js';
import { readLog, readTimedLog } from './move-log.js';
import { entriesOf } from './packed-moves.js';

export interface HistoryRequest {
  gameId: string;
  page: PageRequest;
}

const Cursor = z.tuple([z.int32().min(0)]);

/** A game's current line, with its automatic moves. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly db: DataSource,
    private readonly games: GamesService,
  ) {}

  async get(caller: Caller, gameId: string, page: PageRequest): Promise<Page<PlayedMove>> {
    await this.games.get(caller, gameId);
    const [moves] = await this.getMany(caller, [{ gameId, page }]);
    return moves;
  }

  /** For games that the caller is known to be allowed to read. */
  async getMany(caller: Caller, requests: readonly HistoryRequest[]): Promise<Page<PlayedMove>[]> {
    const read = seesEvidence(caller) ? readTimedLog : readLog;
    const games = await loadLoggedGames(
      this.db.manager,
      requests.map(({ gameId }) => gameId),
    );
    return requests.map(({ gameId, page }) => {
      const game = games.find(({ id }) => id === gameId);
      const [start] = readCursor(Cursor, page) ?? [0];
      const moves = game ? read(game, start, game.lineLength, page.limit + 1) : [];
      let end = start;
      return new Page(
        moves.map((move) => edge(move, [(end += entriesOf(move))])),
        page,
      );
    });
  }
}
