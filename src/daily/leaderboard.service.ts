import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import { edge, Page, type PageRequest, readCursor } from '../platform/api/page.js';
import { isUuid } from '../platform/api/shape.js';
import { SECOND } from '../platform/clock.js';
import type { Caller } from '../access/caller.js';
import type { Daily, LeaderboardEntry } from './daily.dto.js';

interface Win {
  id: string;
  assisted: boolean;
  rankedMoves: number;
  milliseconds: number;
  displayName: string;
  externalId: string | null;
}

const Standing = z.tuple([z.boolean(), z.int32(), z.int(), z.string().refine(isUuid)]);
type Standing = z.infer<typeof Standing>;

const ORDER = 'g.assisted, g."rankedMoves", g.milliseconds, g.id';
const RANKED = 'g.ranked AND g."siteId" = $1 AND g."dealId" = $2';
const WINS = `SELECT ${ORDER}, p."displayName", p."externalId" FROM games g JOIN players p ON p.id = g."playerId"`;

const FIRST_PAGE = `${WINS} WHERE ${RANKED} ORDER BY ${ORDER} LIMIT $3`;
const LATER_PAGE = `${WINS} WHERE ${RANKED} AND (${ORDER}) > ($4, $5, $6, $7) ORDER BY ${ORDER} LIMIT $3`;
const OWN_WIN = `${WINS} WHERE g.ranked AND g."dailyDate" = $1 AND g.variant = $2 AND g."playerId" = $3`;
const COUNT_UP_TO = `SELECT count(*)::int FROM games g WHERE ${RANKED} AND (${ORDER}) <= ($3, $4, $5, $6)`;

export class Leaderboard extends Page<LeaderboardEntry> {
  me: LeaderboardEntry | null = null;

  override toJSON(): ReturnType<Page<LeaderboardEntry>['toJSON']> & Pick<Leaderboard, 'me'> {
    return { ...super.toJSON(), me: this.me };
  }
}

@Injectable()
export class LeaderboardService {
  constructor(private readonly db: DataSource) {}

  async get(caller: Caller, daily: Daily, page: PageRequest): Promise<Leaderboard> {
    const board = [caller.site.id, daily.deal.id];
    const countUpTo = async (standing: Standing): Promise<number> =>
      (await this.db.query<{ count: number }[]>(COUNT_UP_TO, [...board, ...standing]))[0].count;

    const after = readCursor(Standing, page);
    const wins = await this.db.query<Win[]>(after ? LATER_PAGE : FIRST_PAGE, [
      ...board,
      page.limit + 1,
      ...(after ?? []),
    ]);
    const firstRank = after ? (await countUpTo(after)) + 1 : 1;
    const edges = wins.map((win, index) => edge(toEntry(caller, win, firstRank + index), standingOf(win)));
    const leaderboard = new Leaderboard(edges, page);

    if (caller.player) {
      const [own] = await this.db.query<Win[]>(OWN_WIN, [daily.date, daily.variant, caller.player.id]);
      if (own) leaderboard.me = toEntry(caller, own, await countUpTo(standingOf(own)));
    }
    return leaderboard;
  }
}

function standingOf({ assisted, rankedMoves, milliseconds, id }: Win): Standing {
  return [assisted, rankedMoves, milliseconds, id];
}

function toEntry({ hasSecretKey }: Caller, win: Win, rank: number): LeaderboardEntry {
  const { id: gameId, externalId, displayName, rankedMoves, milliseconds, assisted } = win;
  const entry = { rank, displayName, rankedMoves, seconds: milliseconds / SECOND, assisted };
  return hasSecretKey ? { ...entry, externalId, gameId } : entry;
}
