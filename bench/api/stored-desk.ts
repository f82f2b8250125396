// What the desk reads besides games and standings, in proportion to the games that `storeGames` has stored.
import { bulkLoad } from './bulk-load.js';
import type { Rig } from './rig.js';

// What `suffixesOf` gives for a name of plain letters.
const SUFFIXES = `
  INSERT INTO name_suffixes ("playerId", suffix, "siteId")
  SELECT id, substr(lower("displayName"), start), "siteId" FROM players, generate_series(1, length("displayName")) start
  ORDER BY id`;

// Each player's five games are spread over a year and four variants, so that both databases fill the same pages.
const VISITS = `
  WITH played AS (
    SELECT n / 5 AS player, (current_date - abs(hashint4(n) % 365))::text AS date,
      (ARRAY['freecell', 'klondike', 'pyramid', 'golf'])[n % 4 + 1] AS variant
    FROM generate_series(1, $2::int) n
  ), days AS (
    SELECT date, lag(date) OVER own AS previous, lead(date, 1, 'never') OVER own AS next
    FROM played GROUP BY player, date WINDOW own AS (PARTITION BY player ORDER BY date)
  ), tallied AS (
    INSERT INTO site_tallies (id, "siteId", date, variant, players, played, won, hints, "dailyPlayed", "dailyWon")
    SELECT gen_random_uuid(), $1, date, variant, count(*), count(*), count(*), 0, 0, 0 FROM played GROUP BY date, variant
  )
  INSERT INTO player_tallies
  SELECT gen_random_uuid(), $1, date, coalesce(next, ''), count(*), count(previous)
  FROM days GROUP BY date, ROLLUP (next)`;

const AUDIT = `
  INSERT INTO audit_entries ("siteId", at, actor, action, target, "targetName", "playerId", detail, reason)
  SELECT "siteId", now(), 'Editor', 'updatePlayer', id, "displayName", id, 'renamed', 'A reader asked' FROM players`;

export async function storeDeskRows(rig: Rig, games: number): Promise<void> {
  await bulkLoad(rig, 'name_suffixes', SUFFIXES);
  await rig.sql.query('TRUNCATE site_tallies');
  await bulkLoad(rig, 'player_tallies', VISITS, [rig.siteId, games]);
  await bulkLoad(rig, 'audit_entries', AUDIT);
}
