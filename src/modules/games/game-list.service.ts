import { Injectable } from '@nestjs/common';
import { DataSource, MoreThan, Not, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { type Caller, ownership } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid, Time } from '../../platform/api/shape.js';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import { type GameEntity, hasSignalSql } from './game.entity.js';
import { type GameRow, gamesOf, HAS_HAD_A_MOVE } from './game-queries.js';
import { extraRequests, seesEvidence, showGame } from './game-view.js';
import type { Game, GameFilter } from './games.dto.js';
import { GAME_LIMITS } from './limits.js';
import { countEntries } from './packed-moves.js';

const Cursor = z.tuple([Time, z.string().refine(isUuid)]);

const ORDER_COLUMNS = { started: 'startedAt', updated: 'updatedAt' } as const;

@Injectable()
export class GameListService {
  constructor(
    private readonly db: DataSource,
    private readonly rates: RateLimiter,
  ) {}

  async list(caller: Caller, filter: GameFilter, page: PageRequest): Promise<Page<Game>> {
    // An index on `updatedAt` would be rewritten by every move, so only one player's games are sorted by it.
    if (filter.orderBy === 'updated' && !caller.player && !filter.externalId)
      throw invalidRequest('orderBy', "Only one player's games have this order. Give an externalId");
    if (filter.signal && !seesEvidence(caller))
      throw new ApiError('FORBIDDEN', "Choosing games by signal needs the site's key, with no token.");
    const column = ORDER_COLUMNS[filter.orderBy ?? 'started'];
    const query = this.matching(caller, filter)
      .orderBy({ [`game.${column}`]: 'DESC', 'game.id': 'DESC' })
      .limit(page.limit + 1);
    const after = readCursor(Cursor, page);
    if (after)
      query.andWhere(`(game.${column}, game.id) < (:at, :id)`, { at: new Date(after[0]), id: after[1] });

    const rows = await query.getRawMany<GameRow>();
    const limit = Math.min(page.limit, roomFor(rows));
    const shown = rows.slice(0, limit + 1);
    this.rates.spend(caller, 'requests', extraRequests(shown));
    const games = shown.map((row) => showGame(caller, row));
    return new Page(
      games.map((game) => edge(game, [game[column], game.id])),
      { ...page, limit },
    );
  }

  private matching(caller: Caller, filter: GameFilter): SelectQueryBuilder<GameEntity> {
    const { variant, status, finished, played, externalId, dailyDate, challengeId, finishedAfter } = filter;
    const query = gamesOf(this.db.manager, ownership(caller));
    if (variant) query.andWhere({ variant });
    if (status) query.andWhere({ status });
    if (finished !== undefined) query.andWhere({ status: finished ? 'won' : Not('won') });
    if (played !== undefined) query.andWhere(`${HAS_HAD_A_MOVE} = :played`, { played });
    if (dailyDate) query.andWhere({ dailyDate, siteId: caller.site.id });
    if (challengeId) query.andWhere({ challengeId });
    if (externalId)
      query.andWhere({ siteId: caller.site.id }).andWhere('player.externalId = :externalId', { externalId });
    if (finishedAfter) query.andWhere({ finishedAt: MoreThan(new Date(finishedAfter)) });
    if (filter.signal) query.andWhere(hasSignalSql(filter.signal));
    return query;
  }
}

/** How many of the games a page has room for: all up to the one that reaches the limit on `lastMoves`. */
function roomFor(games: readonly GameEntity[]): number {
  let total = 0;
  const last = games.findIndex(
    ({ lastMoves }) => (total += countEntries(lastMoves)) >= GAME_LIMITS.lastMovesPerPage,
  );
  return last < 0 ? Infinity : last + 1;
}
