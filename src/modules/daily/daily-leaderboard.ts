import { z } from 'zod';
import { CursorId, type LeaderboardFormat, totalsOf } from '../contests/leaderboard.js';
import type { SortKey } from '../contests/standing-queries.js';
import type { LeaderboardEntry } from './daily.dto.js';

/** One board's ranking, in which every standing is a single win. */
export const DAILY_FORMAT: LeaderboardFormat<LeaderboardEntry> = {
  toItem({ rank, displayName, score, externalId, gameId }, seesIds) {
    const { rankedMoves, seconds, assistedWins } = totalsOf(score);
    const entry = { rank, displayName, rankedMoves, seconds, assisted: assistedWins > 0 };
    return seesIds ? { ...entry, externalId, gameId } : entry;
  },
  toCursor: ({ score: [, assistedWins, moves, milliseconds], gameId }) => [
    assistedWins > 0,
    moves,
    milliseconds,
    gameId,
  ],
  Cursor: z
    .tuple([z.boolean(), z.int32(), z.int(), CursorId])
    .transform(([assisted, moves, milliseconds, gameId]): SortKey => ({
      score: [-1, Number(assisted), moves, milliseconds],
      gameId,
    })),
};
