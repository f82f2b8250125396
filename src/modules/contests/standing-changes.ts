// Hand-written, so that each change to standings is one statement together with the counts that follow from it.
import { MINUTE, SECOND } from '../../platform/clock.js';
import { statement } from '../../platform/database/statements.js';
import type { GameEntity } from '../games/game.entity.js';
import { shareLockPlayerSql } from '../players/player-joins.js';
import { COUNTED_DEPTHS, DEPTHS, type Score } from './standing.entity.js';
import type { Ranking } from './standing-queries.js';

const COUNT_KEY = '"siteId", ranking, depth, prefix';

/**
 * `changes` selects the key of each count, and how many `players` to add to it.
 * For each count it adds to a row that no other transaction holds, or else starts one. So it never waits, and a count
 * has only as many rows as were ever written at the same moment.
 */
const addCountsSql = (changes: string): string => `
  counts AS (
    SELECT "siteId", ranking, depth, prefix,
      coalesce(free.id, gen_random_uuid()) AS id, coalesce(free.players, 0) + s.players AS players
    FROM (${changes}) s LEFT JOIN LATERAL (
      SELECT id, players FROM standing_counts WHERE (${COUNT_KEY}) = (s."siteId", s.ranking, s.depth, s.prefix)
      LIMIT 1 FOR UPDATE SKIP LOCKED
    ) free ON true
  ), recounted AS (
    INSERT INTO standing_counts (${COUNT_KEY}, id, players) SELECT * FROM counts WHERE players <> 0
    ON CONFLICT (${COUNT_KEY}, id) DO UPDATE SET players = excluded.players
  ), emptied AS (
    DELETE FROM standing_counts WHERE (${COUNT_KEY}, id) IN (SELECT ${COUNT_KEY}, id FROM counts WHERE players = 0)
  )`;

/** `changes` selects standings, and how many `players` have come to each one's score or left it. */
const recountSql = (changes: string): string =>
  addCountsSql(`
    SELECT "siteId", ranking, depth, prefix, players FROM (${changes}) s, LATERAL (VALUES
      ${COUNTED_DEPTHS.map((depth) => `(${depth}, score[1 : ${depth}])`).join(', ')},
      (${DEPTHS.minutes}, ARRAY[floor(score[4] / ${MINUTE})]), (${DEPTHS.seconds}, ARRAY[floor(score[4] / ${SECOND})])
    ) v (depth, prefix) WHERE depth <= ${DEPTHS.moves} OR "isOfOneBoard"`);

/** The part of a WITH that adds the number that `change` selects, if any, to the attempts started in a `Ranking`. */
export const countStartedSql = (change: string): string =>
  addCountsSql(`
    SELECT :siteId::text AS "siteId", :ranking::text AS ranking, ${DEPTHS.started} AS depth, '{}'::float8[] AS prefix, players
    FROM (${change}) c (players)`);

export const countStarted = statement<never, Ranking & { change: number }>(
  `WITH ${countStartedSql('SELECT :change::int')} SELECT`,
);

const scoreSql = (operator: '+' | '-', score: string): string =>
  `ARRAY[${[1, 2, 3, 4].map((at) => `${score}[${at}] ${operator} (:score::float8[])[${at}]`).join(', ')}]`;

/** What `addScoreSql` takes. */
export type Scored = Pick<GameEntity, 'id' | 'siteId' | 'playerId' | 'dailyDate'> & { score: Score };

/** A win, or with a `sign` of -1 what takes it out again. */
export function scored(game: GameEntity, sign: 1 | -1): Scored {
  const { id, siteId, playerId, dailyDate, assisted, rankedMoves, milliseconds } = game;
  const score = [-1, Number(assisted), rankedMoves!, milliseconds!].map((part) => sign * part) as Score;
  return { id, siteId, playerId, dailyDate, score };
}

/** The part of a WITH that adds a `Scored` to its player's standing in each of the `rankings` that `contest` selects. */
export const addScoreSql = (contest: string): string => `
  player AS (${shareLockPlayerSql(':playerId')}), summed AS (
    INSERT INTO standings AS s ("playerId", ranking, "siteId", score, "gameId", hidden, "isOfOneBoard")
    SELECT :playerId, ranking, :siteId, :score::float8[], :id, banned, place = 1 AND :dailyDate::text IS NOT NULL
    FROM (${contest}) c, unnest(rankings) WITH ORDINALITY r (ranking, place), player
    ON CONFLICT ("playerId", ranking) DO UPDATE SET score = ${scoreSql('+', 's.score')}
    RETURNING "siteId", ranking, hidden, "isOfOneBoard", score AS later, ${scoreSql('-', 'score')} AS earlier
  ), ${recountSql(`
    SELECT "siteId", ranking, "isOfOneBoard", score, players
    FROM summed, LATERAL (VALUES (later, 1), (earlier, -1)) v (score, players)
    WHERE NOT hidden AND score[1] < 0`)}`;

export const addScore = statement<never, Scored & { rankings: string[] }>(
  `WITH ${addScoreSql('SELECT :rankings::text[] AS rankings')} SELECT`,
);

/** The player must be locked. */
export const setHidden = statement<never, { playerId: string; hidden: boolean }>(`
  WITH changed AS (
    UPDATE standings SET hidden = :hidden WHERE "playerId" = :playerId AND hidden <> :hidden RETURNING *
  ), ${recountSql('SELECT *, CASE WHEN hidden THEN -1 ELSE 1 END AS players FROM changed')} SELECT`);

/** The player must be locked. */
export const removeStandings = statement<never, { playerId: string }>(`
  WITH removed AS (DELETE FROM standings WHERE "playerId" = :playerId RETURNING *),
  ${recountSql('SELECT *, -1 AS players FROM removed WHERE NOT hidden')} SELECT`);
