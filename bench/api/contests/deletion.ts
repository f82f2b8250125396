// Deleting a challenge in which every entrant has won three rounds, beside a bystander.
import { type Database, type LoneSite, openLoneSite } from '../lone-site.js';
import { load, median, ratioRow, restMove, type Row, type Table, timeMoves } from '../measure.js';
import type { Rig } from '../rig.js';
import { solutionOf } from './boards.js';

/** Set it lower for a quick try. */
const ENTRANTS = Number(process.env.ENTRANTS ?? 100_000);
const COPIED_AT_ONCE = 1000;
const LONGEST_CLEARING = 60_000;

const NUMBERS = 'generate_series($2::int + 1, $3::int) n';
const PLAYER = "md5('player' || n)::uuid";

/** A copy of the rows that `where` finds for each number `n`, with the named columns changed. */
const copies = (table: string, where: string, changes: string): string => `
  INSERT INTO ${table} SELECT copy.* FROM (SELECT * FROM ${table} WHERE ${where} OFFSET 0) original, ${NUMBERS},
    LATERAL json_populate_record(original::${table}, json_build_object(${changes})) copy`;

const OWN_GAMES = 'SELECT id FROM games WHERE "playerId" = $1';

// Of one member who has really played, since playing 300,000 games through the API would take an hour.
const COPY_MEMBER = [
  copies('players', 'id = $1', `'id', ${PLAYER}, 'externalId', n`),
  copies('games', '"playerId" = $1', `'id', md5(original.id::text || n), 'playerId', ${PLAYER}`),
  copies(
    'attempts',
    `"gameId" IN (${OWN_GAMES})`,
    `'gameId', md5(original."gameId"::text || n), 'playerId', ${PLAYER}`,
  ),
  copies('standings', '"playerId" = $1', `'playerId', ${PLAYER}, 'score', ARRAY[-3, 0, 150 + n % 200, n]`),
];

export async function challengeDeletion(rig: Rig, database: Database): Promise<Row[]> {
  const site = await openLoneSite(rig, database);
  try {
    const { api, sql, siteKey: headers } = site;
    const id = await storeChallenge(site);
    const table = await site.openTable();
    await load(api, [restMove(await site.openTable())], { seconds: 3 });
    const quiet = await timeMoves(api, table, 200);

    const start = performance.now();
    const { status } = await fetch(`${api.url}/v1/challenges/${id}`, { method: 'DELETE', headers });
    const answeredIn = performance.now() - start;
    const busy: number[] = [];
    do busy.push(...(await timeMoves(api, table, 40)));
    while (
      performance.now() - start < LONGEST_CLEARING &&
      (await sql.query('SELECT FROM challenges')).rowCount
    );
    const seconds = (performance.now() - start) / 1000;

    const [{ left }] = (await sql.query('SELECT count(*)::int AS left FROM games WHERE ranked')).rows;
    const measure = `A bystander's median move while a challenge of ${ENTRANTS} entrants is deleted (${database})`;
    const row = ratioRow(measure, median(busy), median(quiet), 'ms', '≤3');
    const figures = [
      row.figures,
      `slowest ${Math.max(...busy).toFixed(0)} ms`,
      `${status} in ${answeredIn.toFixed(0)} ms`,
      `${left} of ${3 * ENTRANTS} games still ranked after ${seconds.toFixed(0)} s`,
    ].join('; ');
    return [{ ...row, figures, isMet: row.isMet && status === 204 && left < 2.9 * ENTRANTS }];
  } finally {
    await site.close();
  }
}

async function storeChallenge(site: LoneSite): Promise<string> {
  const { post, sql } = site;
  const rounds = Array.from({ length: 3 }, () => ({ variant: 'freecell' }));
  const input = { name: 'Cup', endsAt: '2099-01-01T00:00:00Z', rounds };
  const { id } = await post<{ id: string }>('/v1/challenges', site.siteKey, input);
  const member = await site.signIn();
  for (const round of [1, 2, 3]) {
    const game = await post<Table & { dealId: string }>(`/v1/challenges/${id}/rounds/${round}/games`, member);
    await post(`/v1/games/${game.id}/moves/batch`, member, { moves: await solutionOf(site, game.dealId) });
  }

  const [{ playerId }] = (await sql.query('SELECT "playerId" FROM standings')).rows;
  for (let from = 1; from < ENTRANTS; from += COPIED_AT_ONCE) {
    const range = [from, Math.min(from + COPIED_AT_ONCE, ENTRANTS)];
    for (const copy of COPY_MEMBER) await sql.query(copy, [playerId, ...range]);
    await sql.query(`INSERT INTO entrants SELECT $1, md5(n::text) FROM ${NUMBERS}`, [id, ...range]);
  }
  await sql.query('VACUUM ANALYZE');
  await sql.query('CHECKPOINT');
  return id;
}
