// Fills the database by SQL, since playing half a million games through the API would take an hour.
import type { Rig } from './rig.js';
import { storeDeals } from './stored-deals.js';
import { contestOfGame, storeStandings } from './stored-standings.js';

const NUMBERS = 'generate_series($1::int + 1, $2::int) n';
const PLAYER = "md5('player' || (n + 4) / 5 * 5)::uuid";
const DEAL = "'deal_' || md5(n::text)";

const PLAYERS = `
  INSERT INTO players (id, "siteId", kind, "displayName", "externalId", "createdAt")
  SELECT ${PLAYER}, $3, 'member', 'Player ' || n, 'stored-' || n, now() FROM ${NUMBERS} WHERE n % 5 = 0`;

// Every row is a copy of one real daily board: only the sizes and the keys matter here.
const DAILY = `(SELECT deals.* FROM contests JOIN deals ON deals.id = "dealId" WHERE deals.variant = 'streets-and-alleys' LIMIT 1) daily`;

// A fixed share of the games are ranked wins, so every ranking grows with the database.
const games = (challengeId: string): string => `
  INSERT INTO games (id, "siteId", "playerId", "dealId", variant, version, status, state, "lastMoves", "moveCount",
    "lineLength", "archivedLength", "recentMoves", "updatedAt",
    "undoCount", "hintCount", assisted, autoplay, "autoComplete", "rankedMoves", "startedAt", "finishedAt",
    milliseconds, "dailyDate", "challengeId", round, ranked, watched, signals)
  SELECT md5('game' || n)::uuid, $3, ${PLAYER}, ${DEAL}, variant, 4, 'won',
    state, '', 4, 4, 0, decode(repeat('0f84e2', 4), 'hex'), now(),
    0, 0, n % 7 = 0, true, true, 60 + abs(hashint4(n) % 80), now() - n * interval '1 s', now(),
    60000 + abs(hashint4(-n) % 1200000), date, challenge, CASE WHEN challenge IS NOT NULL THEN 1 END, num_nonnulls(date, challenge) > 0, false,
    CASE WHEN num_nonnulls(date, challenge) = 0 THEN NULL WHEN n % 7 = 0 THEN '{batched,too_fast}' ELSE '{}'::text[] END
  FROM ${NUMBERS}, ${DAILY}, LATERAL (SELECT ${contestOfGame(challengeId)}) contest`;

// What their first moves and wins would have added to the site's statistics.
const TALLIES = `
  INSERT INTO site_tallies
  SELECT gen_random_uuid(), $3, "startedAt"::date::text, variant, count(DISTINCT "playerId"), count(*), count(*), 0,
    count("dailyDate"), count("dailyDate")
  FROM ${NUMBERS} JOIN games ON id = md5('game' || n)::uuid GROUP BY 3, variant`;

/** Games `from` + 1 to `to`, each with a deal and four moves, and five to a player. */
export async function storeGames(rig: Rig, from: number, to: number, challengeId: string): Promise<void> {
  const { sql, siteId } = rig;
  await sql.query(PLAYERS, [from, to, siteId]);
  await storeDeals(rig, from, to);
  await sql.query(games(challengeId), [from, to, siteId]);
  await sql.query(TALLIES, [from, to, siteId]);
  await storeStandings(rig, challengeId);
  await sql.query('VACUUM ANALYZE');
  await sql.query('CHECKPOINT');
}
