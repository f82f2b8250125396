import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import { edge, Page, type PageRequest, readCursor } from '../platform/api/page.js';
import { LIMITS } from '../platform/limits.js';
import type { Caller } from '../players/caller.js';
import type { PlayedMove } from './games.dto.js';
import { GamesService } from './games.service.js';

export interface HistoryRequest {
  gameId: string;
  page: PageRequest;
}

const Cursor = z.tuple([
  z
    .int()
    .min(0)
    .max(2 * LIMITS.movesPerGame),
]);

const READ_PAGES = `
  SELECT (
    SELECT coalesce(json_agg(m ORDER BY ply), '[]') FROM (
      SELECT ply, card, "from", "to", count, automatic FROM game_moves JOIN games g ON g.id = "gameId"
      WHERE g.id = asked.id AND ply > asked.after AND ply <= asked.last
        AND ply <= CASE WHEN g.status = 'won' THEN g."logLength" ELSE g."moveCount" END
    ) m
  ) AS moves
  FROM unnest($1::uuid[], $2::int[], $3::int[]) WITH ORDINALITY AS asked (id, after, last, place) ORDER BY place`;

/** A game's current line: the player's moves, then auto complete's if it won the game. */
@Injectable()
export class HistoryService {
  constructor(
    private readonly db: DataSource,
    private readonly games: GamesService,
  ) {}

  async get(caller: Caller, gameId: string, page: PageRequest): Promise<Page<PlayedMove>> {
    await this.games.get(caller, gameId);
    const [moves] = await this.getMany([{ gameId, page }]);
    return moves;
  }

  /** For games that the caller is known to be allowed to read. */
  async getMany(requests: readonly HistoryRequest[]): Promise<Page<PlayedMove>[]> {
    const starts = requests.map(({ page }) => readCursor(Cursor, page)?.[0] ?? 0);
    const ends = requests.map(({ page }, index) => starts[index] + page.limit + 1);
    const parameters = [requests.map(({ gameId }) => gameId), starts, ends];
    const rows = await this.db.query<{ moves: (PlayedMove & { ply: number })[] }[]>(READ_PAGES, parameters);
    return rows.map(({ moves }, index) => {
      const edges = moves.map(({ ply, ...move }) => edge(move, [ply]));
      return new Page(edges, requests[index].page);
    });
  }
}
