// Hand-written, because TypeORM can neither compare rows and arrays nor select a correlated sum.
import { statement } from '../../platform/database/statements.js';
import { COUNTED_DEPTHS, type Score } from './standing.entity.js';

export interface Ranking {
  siteId: string;
  ranking: string;
}

/** What a ranking is ordered by. */
export interface SortKey {
  score: Score;
  gameId: string;
}

export interface Row extends SortKey {
  playerId: string;
  displayName: string;
  externalId: string | null;
}

export interface RankedRow extends Row {
  rank: number;
}

const IN_RANKING = '"siteId" = :siteId AND ranking = :ranking';
const SHOWN = `${IN_RANKING} AND hidden = false`;
const COLUMNS = 's.score, s."gameId", s."playerId", p."displayName", p."externalId"';

/** Those who are level with `s` before this element of the score, and better in it. */
const aheadAt = (depth: number): string => `(
  SELECT coalesce(sum(players), 0) FROM standing_counts
  WHERE ${IN_RANKING} AND depth = ${depth} AND prefix >= s.score[1 : ${depth - 1}] AND prefix < s.score[1 : ${depth}])`;

/** Those whom only time separates from `s`, up to `s` itself. */
const LEVEL_BUT_FOR_TIME = `(
  SELECT count(*) FROM standings
  WHERE ${SHOWN} AND score BETWEEN s.score[1 : ${COUNTED_DEPTHS.length}] AND s.score
    AND (score, "gameId") <= (s.score, s."gameId"))`;

const RANK = `(${[...COUNTED_DEPTHS.map(aheadAt), LEVEL_BUT_FOR_TIME].join(' + ')})::int`;

/** The rows on one side of a key, nearest first. */
const beside = (side: '>' | '<', order: 'ASC' | 'DESC'): string => `
  SELECT ${COLUMNS} FROM (
    SELECT * FROM standings WHERE ${SHOWN} AND (score, "gameId") ${side} (:score::float8[], :gameId::uuid)
    ORDER BY score ${order}, "gameId" ${order} LIMIT :limit
  ) s JOIN players p ON p.id = s."playerId" ORDER BY s.score ${order}, s."gameId" ${order}`;

type Beside = Ranking & SortKey & { limit: number };

export const rowsAfter = statement<Row, Beside>(beside('>', 'ASC'));
export const rowsBefore = statement<Row, Beside>(beside('<', 'DESC'));

/** How many rows there are up to and including a key, whether or not one is still at it. */
export const rankAt = statement<{ rank: number }, Ranking & SortKey>(
  `SELECT ${RANK} AS rank FROM (SELECT :score::float8[] AS score, :gameId::uuid AS "gameId") s`,
);

const ofPlayers = (condition: string): string => `
  SELECT ${COLUMNS}, ${RANK} AS rank
  FROM players p, LATERAL (SELECT * FROM standings WHERE "playerId" = p.id AND ranking = :ranking LIMIT 1) s
  WHERE p."siteId" = :siteId AND ${condition} AND NOT s.hidden ORDER BY rank`;

export const rowOfPlayer = statement<RankedRow, Ranking & { playerId: string }>(
  ofPlayers('p.id = :playerId'),
);

export const rowsOfUsers = statement<RankedRow, Ranking & { externalIds: readonly string[] }>(
  ofPlayers('p."externalId" = ANY (:externalIds)'),
);
