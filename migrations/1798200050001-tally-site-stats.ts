import { DateTime } from 'luxon';
import type { MigrationInterface, QueryRunner } from 'typeorm';

const HAS_HAD_A_MOVE = `("archivedLength" > 0 OR "recentMoves" <> '')`;

/** The site's date at a time, given each date in $2 and its first moment in $3. */
const dateAt = (column: string): string => `($2::text[])[width_bucket("${column}", $3::timestamptz[])]`;

// The times of first moves and hints were not kept, so those count on the date that their game started.
const TALLY_GAMES = `
  WITH facts AS (
    SELECT ${dateAt('startedAt')} AS date, variant, "playerId", "dailyDate" IS NOT NULL AS daily,
      ${HAS_HAD_A_MOVE} AS played, false AS won, "hintCount" AS hints
    FROM games WHERE "siteId" = $1 AND (${HAS_HAD_A_MOVE} OR "hintCount" > 0)
    UNION ALL
    SELECT ${dateAt('finishedAt')}, variant, "playerId", "dailyDate" IS NOT NULL, false, true, 0
    FROM games WHERE "siteId" = $1 AND "finishedAt" IS NOT NULL
  ), counted AS (
    INSERT INTO counted_players SELECT DISTINCT "playerId", date, variant FROM facts
    WHERE played AND date >= ($2::text[])[greatest(1, cardinality($2::text[]) - 1)]
  )
  INSERT INTO site_tallies
  SELECT gen_random_uuid(), $1, date, variant, count(DISTINCT "playerId") FILTER (WHERE played),
    count(*) FILTER (WHERE played), count(*) FILTER (WHERE won), sum(hints),
    count(*) FILTER (WHERE daily AND played), count(*) FILTER (WHERE daily AND won)
  FROM facts GROUP BY date, variant`;

/** A site's statistics are kept as running totals, which begin with the games that are stored already. */
export class TallySiteStats1798200050001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE site_tallies (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL,
        date text NOT NULL,
        variant text NOT NULL,
        players integer NOT NULL,
        played integer NOT NULL,
        won integer NOT NULL,
        hints integer NOT NULL,
        "dailyPlayed" integer NOT NULL,
        "dailyWon" integer NOT NULL
      ) WITH (fillfactor = 80);
      CREATE INDEX site_tallies_by_date ON site_tallies ("siteId", date, variant);

      CREATE TABLE counted_players (
        "playerId" uuid,
        date text,
        variant text,
        PRIMARY KEY ("playerId", date, variant)
      );
      CREATE INDEX counted_players_by_date ON counted_players (date);
    `);
    const sites: { id: string; timeZone: string; first: Date; last: Date }[] = await runner.query(`
      SELECT s.id, s."timeZone", min(least("startedAt", "finishedAt")) AS first, max(greatest("startedAt", "finishedAt")) AS last
      FROM sites s JOIN games ON "siteId" = s.id GROUP BY s.id`);
    for (const { id, timeZone, first, last } of sites) {
      // Worked out here, because Postgres may not know a zone by the name that Node accepted.
      const days: DateTime[] = [];
      let day = DateTime.fromJSDate(first, { zone: timeZone }).startOf('day');
      for (; day.toJSDate() <= last; day = day.plus({ days: 1 }).startOf('day')) days.push(day);
      const [dates, starts] = [days.map((each) => each.toISODate()), days.map((each) => each.toISO())];
      await runner.query(TALLY_GAMES, [id, dates, starts]);
    }
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE site_tallies, counted_players');
  }
}
