// The winning move of the daily against the same move of an ordinary game, on two API servers. No worker runs, so the
// cost of posting the webhook, which both share, does not flatter the ratio.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import pg from 'pg';
import type { Game } from '../../../src/modules/games/games.dto.js';
import { Visitor } from '../fairness/visitor.js';
import { openLoneSite } from '../lone-site.js';
import { CONNECTIONS, median, ratioRow, type Row, type Table } from '../measure.js';
import type { Headers, Rig } from '../rig.js';
import { DAILY, todaysBoard } from './boards.js';

const ROUNDS = 5;
/** Of each kind, in each round. Set it lower for a quick try. */
const WINS = Number(process.env.TIMED_WINS ?? 400);

// Most wins get no signal. So that these are judged in full and get none, the deal's lines are stored backwards, and
// the games are given an earlier start and uneven times.
const REVERSE_LINES = `
  UPDATE deals SET (solution, "firstSolution") = (
    SELECT json_agg(move ORDER BY place DESC), json_agg(move ORDER BY place DESC)
    FROM json_array_elements(solution) WITH ORDINALITY moves (move, place)) WHERE id = $1`;
const AS_IF_BY_HAND = `
  UPDATE games SET "startedAt" = "startedAt" - interval '10 minutes', "recentTimes" = (
    SELECT string_agg(int2send((500 + 700 * (n % 9))::int2), '') FROM generate_series(1, "moveCount") n)
  WHERE status <> 'won' AND "dailyDate" IS NOT NULL`;

export async function rankedWins(rig: Rig, delay: number): Promise<Row[]> {
  const site = await openLoneSite(rig, 'Postgres');
  const { dealId, moves } = await todaysBoard(site);
  await site.post('/v1/webhooks', site.siteKey, { url: 'http://127.0.0.1:1/' });
  // So that the same board can be an ordinary game too.
  await site.sql.query('UPDATE contests SET "isSecret" = false');
  await site.sql.query(REVERSE_LINES, [dealId]);
  await site.close();
  const sql = new pg.Pool({ connectionString: site.env.DATABASE_URL, max: 1 });

  const database = new URL(site.env.DATABASE_URL);
  const link = delay > 0 ? await slowLink(Number(database.port), delay) : null;
  if (link) database.port = String((link.address() as AddressInfo).port);
  const start = async (): Promise<Visitor> => {
    const api = await rig.castellan(['serve', '--no-worker'], { ...site.env, DATABASE_URL: database.href });
    return new Visitor(api.url, '127.0.0.1');
  };
  const servers = [await start(), await start()];

  const winRate = async (
    members: Headers[],
    path: string,
    body: object,
    isRanked: boolean,
  ): Promise<number> => {
    const tables = await spread(servers, members, async (server, headers) => {
      const { id } = await server.post<Table>(path, headers, body);
      await server.post(`/v1/games/${id}/moves/batch`, headers, { moves: moves.slice(0, -1) });
      return { id, headers };
    });
    await sql.query(AS_IF_BY_HAND);
    const startedAt = performance.now();
    const games = await spread(servers, tables, (server, { id, headers }) =>
      server.post<Game>(`/v1/games/${id}/moves`, headers, moves.at(-1)),
    );
    const rate = (1000 * games.length) / (performance.now() - startedAt);
    if (
      games.some(
        ({ status, daily }) => status !== 'won' || Boolean(daily?.ranked && !daily.assisted) !== isRanked,
      )
    )
      throw new Error(`A game of ${path} did not end as expected.`);
    return rate;
  };

  const [ranked, ordinary]: number[][] = [[], []];
  // In turns, so that a slow spell of the machine falls on both. The first round is the warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    const externalIds = Array.from({ length: WINS }, (_, index) => `${round}-${index}`);
    const members = await spread(servers, externalIds, async (server, externalId) => {
      const { token } = await server.post<{ token: string }>('/v1/players', site.siteKey, { externalId });
      return { authorization: `Bearer ${token}` };
    });
    ordinary.push(await winRate(members, '/v1/games', { dealId }, false));
    ranked.push(await winRate(members, `${DAILY}/games`, {}, true));
  }
  link?.close();
  const { rowCount: signalled } = await sql.query(`SELECT FROM games WHERE signals <> '{}'`);
  await sql.end();
  if (signalled) throw new Error(`${signalled} wins got a signal.`);
  const measure = `Ranked wins against ordinary ones, with a webhook${link ? ` and ${delay} ms to the database` : ''}`;
  return [ratioRow(measure, median(ranked.slice(1)), median(ordinary.slice(1)), 'a second', '≥0.85')];
}

/** Does `work` for each item, over connections that are shared out among the servers. */
async function spread<Item, Result>(
  servers: Visitor[],
  items: Item[],
  work: (server: Visitor, item: Item) => Promise<Result>,
): Promise<Result[]> {
  const [waiting, results] = [items.values(), [] as Result[]];
  const connections = Array.from({ length: CONNECTIONS }, async (_, index) => {
    for (const item of waiting) results.push(await work(servers[index % servers.length], item));
  });
  await Promise.all(connections);
  return results;
}

/** A way to a local port that adds `delay` milliseconds to each round trip. */
async function slowLink(port: number, delay: number): Promise<Server> {
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    near.on('data', (bytes) => setTimeout(() => far.write(bytes), delay));
    far.pipe(near);
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => near.destroy());
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  return link;
}
