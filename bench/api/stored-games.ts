// Fills the database by SQL, since playing half a million games through the API would take an hour.
import type { Rig } from './rig.js';

const NUMBERS = 'generate_series($1::int + 1, $2::int) n';
const PLAYER = "md5('player' || (n + 4) / 5 * 5)::uuid";
const DEAL = "'deal_' || md5(n::text)";

const PLAYERS = `
  INSERT INTO players (id, "siteId", kind, "displayName", "externalId", "createdAt")
  SELECT ${PLAYER}, $3, 'member', 'Player ' || n, 'stored-' || n, now() FROM ${NUMBERS} WHERE n % 5 = 0`;

// Every row is a copy of one real daily board: only the sizes and the keys matter here.
const DAILY = `(SELECT * FROM deals WHERE variant = 'streets-and-alleys' AND "dailyDate" = (now() AT TIME ZONE 'UTC')::date::text) daily`;

const DEALS = `
  INSERT INTO deals (id, variant, number, board, "analysisStatus", verdict)
  SELECT ${DEAL}, variant, 2000000 + n, board, 'done', CASE WHEN n % 2 = 0 THEN 'winnable' ELSE 'unwinnable' END
  FROM ${NUMBERS}, ${DAILY}`;

// One game in a hundred is a ranked win of today's daily, so the leaderboard grows with the database.
const GAMES = `
  INSERT INTO games (id, "siteId", "playerId", "dealId", variant, version, status, board, "lastMoves", "moveCount",
    "lineLength", "archivedLength", "recentMoves", "updatedAt",
    "undoCount", "hintCount", assisted, autoplay, "autoComplete", "rankedMoves", "startedAt", "finishedAt",
    milliseconds, "dailyDate", ranked, watched)
  SELECT md5('game' || n)::uuid, $3, ${PLAYER}, CASE WHEN n % 100 = 0 THEN daily.id ELSE ${DEAL} END, variant, 4, 'won',
    board, '', 4, 4, 0, decode(repeat('0f84e2', 4), 'hex'), now(),
    0, 0, false, true, true, 60 + (n / 100 * 37 + 3) % 80, now() - n * interval '1 s', now(),
    n, CASE WHEN n % 100 = 0 THEN "dailyDate" END, n % 100 = 0, false
  FROM ${NUMBERS}, ${DAILY}`;

/** Games `from` + 1 to `to`, each with a deal and four moves, and five to a player. */
export async function storeGames({ sql, siteId }: Rig, from: number, to: number): Promise<void> {
  await sql.query(PLAYERS, [from, to, siteId]);
  await sql.query(DEALS, [from, to]);
  await sql.query(GAMES, [from, to, siteId]);
  await sql.query('VACUUM ANALYZE');
  await sql.query('CHECKPOINT');
}
