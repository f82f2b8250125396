import { DateTime } from 'luxon';
import type { MigrationInterface, QueryRunner } from 'typeorm';

// A pending search for a deal is ordered again by whoever still wants it.
const ONE_POOL = `
  UPDATE deals SET pooled = true, "siteId" = NULL WHERE id IN (SELECT "dealId" FROM spare_deals);
  DROP TABLE spare_deals;
  DELETE FROM jobs WHERE name IN ('deal', 'pool', 'secret-deal', 'daily', 'daily-ahead', 'publish-dailies')`;

const SCHEDULED = `
  ALTER TABLE contests ADD "isScheduled" boolean NOT NULL DEFAULT false;
  UPDATE contests SET "isScheduled" = true WHERE "siteId" IS NOT NULL AND date IS NOT NULL`;

// The ranks of each column's four most buried cards. Only the last four dates published can still be running.
const MARK_SHARED_BOARDS = `
  UPDATE contests SET "layoutMarks" = ARRAY(
    SELECT DISTINCT translate(left(c ->> 0, 1) || left(c ->> 1, 1) || left(c ->> 2, 1) || left(c ->> 3, 1), 'ATJQK', '1abcd')
    FROM deals, json_array_elements(state -> 'columns') c WHERE deals.id = "dealId" AND json_array_length(c) >= 4
  ) WHERE "siteId" IS NULL AND date::date > (SELECT max(date)::date - 4 FROM contests WHERE "siteId" IS NULL)`;

// A board whose date has not come for a site has never been shown there, so the site gets one of its own instead.
const COPY_TO_SITE = `
  INSERT INTO contests (id, "siteId", variant, "dealId", date, "closesAt", rankings, hints, "isSecret", "layoutMarks")
  SELECT id || '/' || $1, $1, variant, "dealId", date, "closesAt", rankings, hints, "isSecret", "layoutMarks"
  FROM contests c WHERE "siteId" IS NULL AND (date <= $2 OR EXISTS (
    SELECT FROM attempts JOIN games g ON g.id = "gameId" WHERE "contestId" = c.id AND g."siteId" = $1
  )) ON CONFLICT DO NOTHING`;

const DROP_SHARED_BOARDS = `
  UPDATE attempts SET "contestId" = "contestId" || '/' || g."siteId" FROM games g, contests shared
  WHERE g.id = "gameId" AND shared.id = "contestId" AND shared."siteId" IS NULL;

  INSERT INTO spent_attempts ("contestId", "userHash")
  SELECT own.id, "userHash" FROM spent_attempts, sites, contests own WHERE own.id = "contestId" || '/' || sites.id
  ON CONFLICT DO NOTHING;

  DELETE FROM contests WHERE "siteId" IS NULL;
  ALTER TABLE contests ALTER "siteId" SET NOT NULL;
  DROP INDEX contests_by_site;
  CREATE INDEX contests_by_site ON contests ("siteId", variant, date)`;

/** Every daily board belongs to one site, and a contest's secret deal comes from the same pool as any other. */
export class OwnDailies1798300200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const step of [ONE_POOL, SCHEDULED, MARK_SHARED_BOARDS]) await runner.query(step);
    for (const { id, timeZone } of await runner.query('SELECT id, "timeZone" FROM sites'))
      await runner.query(COPY_TO_SITE, [id, DateTime.now().setZone(timeZone).toISODate()]);
    await runner.query(DROP_SHARED_BOARDS);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
