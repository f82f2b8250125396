// Fills the database by SQL, since playing half a million games through the API would take an hour.
import { bulkLoad } from './bulk-load.js';
import type { Rig } from './rig.js';
import { contestOfGame, storeStandings } from './stored-standings.js';

const NUMBERS = 'generate_series(1, $1::int) n';
const PLAYER = "md5('player' || (n + 4) / 5 * 5)::uuid";

const SYLLABLES = `('{ma,lo,ri,ka,ten,su,vi,an,do,bel,na,gor,pe,li,ho,us,fa,mi,ser,jo}'::text[])`;
const word = (...seeds: number[]): string =>
  `initcap(${seeds.map((seed) => `${SYLLABLES}[abs(hashint4(n + ${seed}) % 20) + 1]`).join(' || ')})`;

const PLAYERS = `
  INSERT INTO players (id, "siteId", kind, "displayName", "externalId", "createdAt", banned)
  SELECT ${PLAYER}, $2, 'member', ${word(0, 1)} || ' ' || ${word(2, 3, 4)}, 'stored-' || n, now(), n % 150 = 35
  FROM ${NUMBERS} WHERE n % 5 = 0`;

// Every row is a copy of one real daily board: only the sizes and the keys matter here.
const DAILY = `(SELECT deals.* FROM contests JOIN deals ON deals.id = "dealId" WHERE deals.variant = 'streets-and-alleys' LIMIT 1) daily`;

// A fixed share of the games are ranked wins, so every ranking grows with the database.
const games = (challengeId: string, deal: string): string => `
  INSERT INTO games (id, "siteId", "playerId", "dealId", variant, version, status, state, "lastMoves", "moveCount",
    "lineLength", "archivedLength", "recentMoves", "updatedAt",
    "undoCount", "hintCount", assisted, autoplay, "autoComplete", "rankedMoves", "startedAt", "finishedAt",
    milliseconds, "dailyDate", "challengeId", round, ranked, watched, signals)
  SELECT md5('game' || n)::uuid, $2, ${PLAYER}, ${deal}, variant, 4, 'won',
    state, '', 4, 4, 0, decode(repeat('0f84e2', 4), 'hex'), now(),
    0, 0, n % 7 = 0, true, true, 60 + abs(hashint4(n) % 80), now() - n * interval '1 s', now(),
    60000 + abs(hashint4(-n) % 1200000), date, challenge, CASE WHEN challenge IS NOT NULL THEN 1 END, num_nonnulls(date, challenge) > 0, false,
    CASE WHEN num_nonnulls(date, challenge) = 0 THEN NULL WHEN n % 7 = 0 THEN '{batched,too_fast}' ELSE '{}'::text[] END
  FROM ${NUMBERS}, ${DAILY}, LATERAL (SELECT ${contestOfGame(challengeId)}) contest`;

// What their first moves and wins would have added to the site's statistics.
const TALLIES = `
  INSERT INTO site_tallies
  SELECT gen_random_uuid(), $1, "startedAt"::date::text, variant, count(DISTINCT "playerId"), count(*), count(*), 0,
    count("dailyDate"), count("dailyDate")
  FROM games WHERE "siteId" = $1 GROUP BY 3, variant`;

/** Games of four moves, five to a player. `deal` is SQL for the id of the deal of game `n`. */
export async function storeGames(rig: Rig, count: number, challengeId: string, deal: string): Promise<void> {
  await bulkLoad(rig, 'players', PLAYERS, [count, rig.siteId]);
  await bulkLoad(rig, 'games', games(challengeId, deal), [count, rig.siteId]);
  await rig.sql.query(TALLIES, [rig.siteId]);
  await storeStandings(rig, challengeId);
}

/** Leaves no work behind that would disturb a measurement. */
export async function settle({ sql }: Rig): Promise<void> {
  await sql.query('VACUUM ANALYZE');
  await sql.query('CHECKPOINT');
}
