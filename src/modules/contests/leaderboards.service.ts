import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { type Caller, hasScope } from '../access/caller.js';
import { edge, type PageRequest, readCursor } from '../../platform/api/page.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { type BoardSummary, summaryOf } from './board-summary.js';
import type { LeaderboardView } from './contests.dto.js';
import { Leaderboard, type LeaderboardFormat } from './leaderboard.js';
import {
  type SortKey,
  rankAt,
  type RankedRow,
  type Ranking,
  type Row,
  rowOfPlayer,
  rowsAfter,
  rowsBefore,
  rowsOfUsers,
} from './standing-queries.js';

export type LeaderboardRequest = LeaderboardView & PageRequest;

const BEFORE_ALL: SortKey = { score: [-Infinity, 0, 0, 0], gameId: '00000000-0000-0000-0000-000000000000' };

/** Reads any ranking: one board's, a period's or a challenge's. */
@Injectable()
export class LeaderboardsService {
  constructor(private readonly db: DataSource) {}

  async get<Item>(
    caller: Caller,
    name: string,
    format: LeaderboardFormat<Item>,
    request: LeaderboardRequest,
  ): Promise<Leaderboard<Item>> {
    const { site, player } = caller;
    const seesIds = hasScope(caller, 'moderation');
    const { around, externalId: externalIds, limit } = request;
    if (externalIds && !seesIds)
      throw new ApiError(
        'FORBIDDEN',
        "Choosing users by externalId needs the site's secret key, or the scope moderation.",
      );
    const ranking = { siteId: site.id, ranking: name };
    const after = readCursor(format.Cursor, request);
    const [own] = player ? await rowOfPlayer(this.db.manager, { ...ranking, playerId: player.id }) : [];
    const centre = around && !after ? own : undefined;

    let rows: RankedRow[];
    if (externalIds) rows = await this.among(ranking, externalIds, after);
    else if (centre) rows = await this.near(ranking, centre, limit);
    else rows = await this.following(ranking, after, limit);
    const skipped = centre ? startOfPageAround(rows, centre, limit) : 0;

    const edges = rows.slice(skipped).map((row) => edge(format.toItem(row, seesIds), format.toCursor(row)));
    const leaderboard = new Leaderboard(edges, request);
    if (skipped > 0) leaderboard.pageInfo.hasPreviousPage = true;
    if (own) leaderboard.me = format.toItem(own, seesIds);
    return leaderboard;
  }

  /** For the ranking of one daily board. */
  summary({ site }: Caller, name: string): Promise<BoardSummary> {
    return this.db.transaction('REPEATABLE READ', (tx) => summaryOf(tx, { siteId: site.id, ranking: name }));
  }

  private async following(ranking: Ranking, after: SortKey | null, limit: number): Promise<RankedRow[]> {
    const rows = await rowsAfter(this.db.manager, { ...ranking, ...(after ?? BEFORE_ALL), limit: limit + 1 });
    return numbered(rows, (await this.rankOf(ranking, after)) + 1);
  }

  /** A page's worth on each side, so that the page is full even at either end of the ranking. */
  private async near(ranking: Ranking, centre: RankedRow, limit: number): Promise<RankedRow[]> {
    const values = { ...ranking, ...centre, limit };
    const before = await rowsBefore(this.db.manager, values);
    const after = await rowsAfter(this.db.manager, values);
    return numbered([...before.reverse(), centre, ...after], Math.max(1, centre.rank - before.length));
  }

  private async among(ranking: Ranking, externalIds: string[], after: SortKey | null): Promise<RankedRow[]> {
    const passed = await this.rankOf(ranking, after);
    const rows = await rowsOfUsers(this.db.manager, { ...ranking, externalIds });
    return rows.filter(({ rank }) => rank > passed);
  }

  private async rankOf(ranking: Ranking, key: SortKey | null): Promise<number> {
    return key ? (await rankAt(this.db.manager, { ...ranking, ...key }))[0].rank : 0;
  }
}

function numbered(rows: Row[], firstRank: number): RankedRow[] {
  return rows.map((row, index) => ({ ...row, rank: firstRank + index }));
}

function startOfPageAround(rows: RankedRow[], centre: RankedRow, limit: number): number {
  const ahead = rows.filter(({ rank }) => rank < centre.rank).length;
  return Math.max(0, Math.min(ahead - Math.floor(limit / 2), rows.length - limit));
}
