import { DateTime } from 'luxon';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { suffixesOf } from '../src/modules/players/name-suffixes.js';

// The times of first moves were not kept, so a game counts on the date that it started. $2 has each of the site's
// dates, and $3 its first moment.
const COUNT_PLAYERS = `
  WITH played AS (
    SELECT DISTINCT "playerId", variant, ($2::text[])[width_bucket("startedAt", $3::timestamptz[])] AS date
    FROM games WHERE "siteId" = $1 AND ("archivedLength" > 0 OR "recentMoves" <> '')
      AND "playerId" NOT IN (SELECT id FROM players WHERE erased)
  ), days AS (
    SELECT "playerId", date, lag(date) OVER own AS previous, lead(date, 1, 'never') OVER own AS next
    FROM played GROUP BY "playerId", date WINDOW own AS (PARTITION BY "playerId" ORDER BY date)
  ), listed AS (
    INSERT INTO player_days
    SELECT translate(encode(sha256(convert_to("playerId"::text, 'UTF8')), 'base64'), '+/=', '-_'), date FROM days
  ), tallied AS (
    INSERT INTO player_tallies
    SELECT gen_random_uuid(), $1, date, coalesce(next, ''), count(*), count(previous)
    FROM days GROUP BY date, ROLLUP (next)
  )
  UPDATE site_tallies SET "returningPlayers" = least(returned.players, totals.players)
  FROM (
    SELECT date, variant, count(previous) AS players FROM played JOIN days USING ("playerId", date) GROUP BY 1, 2
  ) returned JOIN (
    SELECT date, variant, sum(players) AS players, (array_agg(id))[1] AS id FROM site_tallies WHERE "siteId" = $1 GROUP BY 1, 2
  ) totals USING (date, variant)
  WHERE site_tallies.id = totals.id`;

/** Restricted keys, the audit, the search for names, and the counts of distinct and returning players. */
export class OpenTheDesk1798300600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE restricted_keys (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT restricted_keys_site REFERENCES sites,
        name text NOT NULL,
        scopes text[] NOT NULL,
        hash text NOT NULL,
        "createdAt" timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX restricted_keys_by_hash ON restricted_keys (hash);
      CREATE INDEX restricted_keys_by_site ON restricted_keys ("siteId");

      CREATE TABLE audit_entries (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT audit_entries_site REFERENCES sites,
        at timestamptz NOT NULL,
        actor text NOT NULL,
        "keyId" uuid,
        action text NOT NULL,
        target text,
        "targetName" text,
        "formerName" text,
        "playerId" uuid,
        detail text,
        reason text
      );
      CREATE INDEX audit_entries_by_site ON audit_entries ("siteId", id);
      CREATE INDEX audit_entries_by_player ON audit_entries ("playerId", id) WHERE "playerId" IS NOT NULL;
      CREATE INDEX audit_entries_by_age ON audit_entries (at);

      ALTER TABLE challenges ADD description text;
      ALTER TABLE sites ADD "blockedWords" text[] NOT NULL DEFAULT '{}';

      CREATE TABLE name_suffixes (
        "playerId" uuid CONSTRAINT name_suffixes_player REFERENCES players ON DELETE CASCADE,
        suffix text COLLATE "C",
        "siteId" text NOT NULL,
        PRIMARY KEY ("playerId", suffix)
      );

      ALTER TABLE site_tallies ADD "returningPlayers" integer NOT NULL DEFAULT 0;
      CREATE TABLE player_days ("playerHash" text, date text, PRIMARY KEY ("playerHash", date));
      CREATE TABLE player_tallies (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL,
        date text NOT NULL,
        "nextDate" text NOT NULL,
        players integer NOT NULL,
        "returningPlayers" integer NOT NULL
      );
      CREATE INDEX player_tallies_by_next_date ON player_tallies ("siteId", "nextDate", date);
    `);
    await indexNames(runner);
    await runner.query('CREATE INDEX name_suffixes_by_site ON name_suffixes ("siteId", suffix, "playerId")');
    await countPlayers(runner);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}

/** Folded here, because what Postgres takes for a letter's lower case depends on its locale. */
async function indexNames(runner: QueryRunner): Promise<void> {
  for (let after = '00000000-0000-0000-0000-000000000000'; ;) {
    const players: { id: string; siteId: string; displayName: string }[] = await runner.query(
      'SELECT id, "siteId", "displayName" FROM players WHERE id > $1 ORDER BY id LIMIT 2000',
      [after],
    );
    if (players.length === 0) return;
    const rows = players.flatMap(({ id: playerId, siteId, displayName }) =>
      suffixesOf(displayName).map((suffix) => ({ playerId, suffix, siteId })),
    );
    await runner.query(
      'INSERT INTO name_suffixes SELECT * FROM json_populate_recordset(NULL::name_suffixes, $1)',
      [JSON.stringify(rows)],
    );
    after = players.at(-1)!.id;
  }
}

async function countPlayers(runner: QueryRunner): Promise<void> {
  const sites: { id: string; timeZone: string; first: Date; last: Date }[] = await runner.query(`
    SELECT s.id, s."timeZone", min("startedAt") AS first, max("startedAt") AS last
    FROM sites s JOIN games ON "siteId" = s.id GROUP BY s.id`);
  for (const { id, timeZone, first, last } of sites) {
    // Worked out here, because Postgres may not know a zone by the name that Node accepted.
    const days: DateTime[] = [];
    let day = DateTime.fromJSDate(first, { zone: timeZone }).startOf('day');
    for (; day.toJSDate() <= last; day = day.plus({ days: 1 }).startOf('day')) days.push(day);
    await runner.query(COUNT_PLAYERS, [
      id,
      days.map((each) => each.toISODate()),
      days.map((each) => each.toISO()),
    ]);
  }
}
