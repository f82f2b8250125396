import { z } from 'zod';
import { Page } from '../../platform/api/page.js';
import { isUuid } from '../../platform/api/shape.js';
import { SECOND } from '../../platform/clock.js';
import type { Standing } from './contests.dto.js';
import type { Score } from './standing.entity.js';
import type { SortKey, RankedRow } from './standing-queries.js';

/** A page of a ranking, with the caller's own row. */
export class Leaderboard<Item> extends Page<Item> {
  me: Item | null = null;

  override toJSON(): ReturnType<Page<Item>['toJSON']> & { me: Item | null } {
    return { ...super.toJSON(), me: this.me };
  }
}

/** How a ranking's rows and cursors look in the API. */
export interface LeaderboardFormat<Item> {
  toItem(row: RankedRow, seesIds: boolean): Item;
  toCursor(key: SortKey): (string | number | boolean)[];
  Cursor: z.ZodType<SortKey>;
}

export const CursorId = z.string().refine(isUuid);

export const STANDINGS_FORMAT: LeaderboardFormat<Standing> = {
  toItem: ({ rank, displayName, score, externalId }, seesIds) => ({
    rank,
    displayName,
    ...totalsOf(score),
    ...(seesIds && { externalId }),
  }),
  toCursor: ({ score, gameId }) => [gameId, ...score],
  Cursor: z
    .tuple([CursorId, z.int(), z.int(), z.int(), z.int()])
    .transform(([gameId, ...score]) => ({ score, gameId })),
};

export type Totals = Pick<Standing, 'wins' | 'assistedWins' | 'rankedMoves' | 'seconds'>;

export function totalsOf([minusWins, assistedWins, rankedMoves, milliseconds]: Score): Totals {
  return { wins: -minusWins, assistedWins, rankedMoves, seconds: milliseconds / SECOND };
}
