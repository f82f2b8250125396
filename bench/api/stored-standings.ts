// Makes some of the stored games ranked wins, and sums them as the wins themselves would have.
import { dailyRules } from '../../src/modules/daily/daily-contests.js';
import { rankingName } from '../../src/modules/challenges/challenge-rules.js';
import { DEPTHS } from '../../src/modules/contests/standing.entity.js';
import { addDays, utcDate } from '../../src/modules/sites/calendar.js';
import { bulkLoad } from './bulk-load.js';
import type { Rig } from './rig.js';

const EARLIER_DAYS = 60;

/**
 * SQL for the daily `date` and the `challenge` of game `n`. Of the players, who have five games each, one in twenty has won
 * today's daily, two in three have won one or two earlier ones, and one in ten has won a round of the challenge.
 */
export function contestOfGame(challengeId: string): string {
  const player = '((n + 4) / 5)';
  const daily = (daysAgo: string): string => `((now() AT TIME ZONE 'UTC')::date - ${daysAgo})::text`;
  return `CASE
    WHEN n % 100 = 0 THEN ${daily('0')}
    WHEN n % 5 = 1 AND ${player} % 2 = 0 THEN ${daily(`1 - ${player} / 2 % ${EARLIER_DAYS / 2} * 2`)}
    WHEN n % 5 = 2 AND ${player} % 3 = 0 THEN ${daily(`2 - ${player} / 3 % ${EARLIER_DAYS / 2} * 2`)} END AS date,
    CASE WHEN n % 5 = 3 AND ${player} % 10 = 0 THEN '${challengeId}'::uuid END AS challenge`;
}

const STANDINGS = `
  INSERT INTO standings ("playerId", ranking, "siteId", score, "gameId", hidden, "isOfOneBoard")
  SELECT "playerId", ranking, "siteId",
    ARRAY[-count(*), sum(assisted::int), sum("rankedMoves"), sum(milliseconds)]::float8[], (array_agg(id))[1], false,
    bool_or(c.date IS NOT NULL AND ranking = rankings[1])
  FROM games JOIN json_to_recordset($1) AS c (date text, "challengeId" uuid, rankings text[])
    ON coalesce(c.date, c."challengeId"::text) = coalesce("dailyDate", games."challengeId"::text), unnest(rankings) ranking
  WHERE ranked GROUP BY 1, 2, 3`;

const COUNTS = `
  INSERT INTO standing_counts ("siteId", ranking, depth, prefix, players, id)
  SELECT "siteId", ranking, depth, CASE depth
      WHEN ${DEPTHS.minutes} THEN ARRAY[floor(score[4] / 60000)] WHEN ${DEPTHS.seconds} THEN ARRAY[floor(score[4] / 1000)]
      ELSE score[1 : depth] END, count(*), gen_random_uuid()
  FROM standings, generate_series(0, 5) depth WHERE depth BETWEEN 1 AND 3 OR "isOfOneBoard" GROUP BY 1, 2, 3, 4`;

export async function storeStandings(rig: Rig, challengeId: string): Promise<void> {
  const { sql, siteId } = rig;
  const dailies = Array.from({ length: EARLIER_DAYS + 1 }, (_, daysAgo) =>
    dailyRules({ siteId, variant: 'streets-and-alleys', date: addDays(utcDate(Date.now()), -daysAgo) }),
  );
  await sql.query('TRUNCATE standings, standing_counts');
  await bulkLoad(rig, 'standings', STANDINGS, [
    JSON.stringify([...dailies, { challengeId, rankings: [rankingName(challengeId)] }]),
  ]);
  await bulkLoad(rig, 'standing_counts', COUNTS);
}
