// Holds every later migration to the data of each earlier version. scripts/make-upgrade-dump.js makes the dumps.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { DAY } from '../../src/platform/clock.js';
import { endOf, playAnyMove, query } from '../support/deployment.js';
import { createInstallation, describeOnServer } from '../support/installation.js';
import { winByHints } from '../support/play.js';
import { castellan } from '../support/processes.js';
import { serve, TestClock } from '../support/server.js';
import { postgresProgram } from '../support/servers.js';

const FIXTURES = 'test/fixtures/upgrade';
const versions = readdirSync(FIXTURES).flatMap((name) => name.match(/.*(?=\.sql$)/) ?? []);
const factsOf = (version) => JSON.parse(readFileSync(`${FIXTURES}/${version}.json`, 'utf8'));

/** Loads a dump as an operator would: by `castellan restore`, or by psql into a server. */
async function restore(file, { embedded = !process.env.TEST_DATABASE_URL } = {}) {
  const installation = await createInstallation({ embedded, migrated: false });
  const { env } = installation;
  if ('DATABASE_URL' in env) {
    await promisify(execFile)(postgresProgram('psql'), [
      '-v',
      'ON_ERROR_STOP=1',
      '-f',
      file,
      env.DATABASE_URL,
    ]);
  } else {
    expect(await castellan(['restore', file], env)).toMatchObject({ code: 0, stderr: '' });
  }
  return installation;
}

describe.each(versions)('a dump from version %s', (version) => {
  const { dumpedAt, site, login, sessions, games, hints, daily, leaderboard } = factsOf(version);
  // The server wakes at the moment of the dump, whatever the date is now.
  const clock = new TestClock(dumpedAt);
  let installation, server, guest, member, user;

  beforeAll(async () => {
    installation = await restore(`${FIXTURES}/${version}.sql`);
    server = await serve(installation.env, { clock });
    [guest, member, user] = ['guest', 'member', 'user'].map((name) => server.nobody.as(sessions[name]));
  });
  afterAll(async () => {
    await server?.stop();
    await installation.remove();
  });

  it('shows each player what they saw before', async () => {
    expect(await member.get(`/v1/games/${games.won.id}`)).toMatchObject(games.won);
    expect(await user.get(`/v1/games/${games.following.id}`)).toMatchObject(games.following);
    expect(await guest.get(`/v1/games/${games.undone.id}`)).toMatchObject(games.undone);
    expect(await guest.get(`/v1/hints/${hints.answered.id}`)).toMatchObject(hints.answered);
    expect(await member.get(`/v1/daily/fastness?date=${daily.date}`)).toMatchObject({ deal: daily.deal });
    const { items } = await member.get(`/v1/daily/fastness/leaderboard?date=${daily.date}`);
    expect(items).toHaveLength(1);
    expect(items).toMatchObject(leaderboard);
  });

  it('answers the hint that was pending', async () => {
    expect(hints.pending.status).toBe('queued');
    expect(await endOf(guest, hints.pending)).toMatchObject({ status: 'done', verdict: 'winnable' });
  });

  it('plays on: redo, restart, and hints to a win', async () => {
    const path = `/v1/games/${games.undone.id}`;
    expect((await guest.post(`${path}/redo`, { steps: 2 })).moveCount).toBe(games.undone.moveCount + 2);
    const { board } = await guest.get(`/v1/deals/${games.undone.dealId}`);
    expect((await guest.post(`${path}/restart`)).board).toEqual(board);
    await winByHints(user, games.following);
  });

  it("keeps passwords, the site's keys and the daily archive years later", async () => {
    clock.advance(1000 * DAY);
    const returned = server.nobody.as(await server.nobody.post('/v1/auth/login', login));
    expect(await returned.post('/v1/daily/fastness/games', { date: daily.date })).toMatchObject({
      id: games.won.id,
      status: 'won',
    });
    const { externalId } = sessions.user.player;
    const { player } = await server.nobody.with({ 'x-api-key': site.secretKey }).user(externalId);
    expect(player).toMatchObject(sessions.user.player);
  });
});

describeOnServer('moving from the embedded database to a Postgres server', () => {
  const { dumpedAt, sessions, games } = factsOf(versions[0]);
  const cleanUps = [];
  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  async function contents(env) {
    const tables = await query(env, `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`);
    const rows = {};
    for (const { tablename } of tables) {
      rows[tablename] = (await query(env, `TABLE ${tablename}`)).map((row) => JSON.stringify(row)).toSorted();
    }
    return rows;
  }

  it('keeps every row of a running server, and plays on', async () => {
    const options = { clock: new TestClock(dumpedAt), worker: false };
    const embedded = await restore(`${FIXTURES}/${versions[0]}.sql`, { embedded: true });
    const before = await serve(embedded.env, options);
    const folder = mkdtempSync(join(tmpdir(), 'castellan-test-'));
    cleanUps.push(embedded.remove, before.stop, () => rmSync(folder, { recursive: true }));
    const game = await playAnyMove(before.nobody.as(sessions.guest), games.undone);

    const file = join(folder, 'backup.sql');
    expect(await castellan(['dump', file], embedded.env)).toMatchObject({ code: 0, stderr: '' });
    const moved = await restore(file);
    cleanUps.push(moved.remove);
    const rows: any = await contents(moved.env);
    expect(rows.games).toHaveLength(4);
    expect(rows).toEqual(await contents(embedded.env));

    const after = await serve(moved.env, options);
    cleanUps.push(after.stop);
    const guest = after.nobody.as(sessions.guest);
    expect(await guest.get(`/v1/games/${game.id}`)).toEqual(game);
    expect((await guest.post(`/v1/games/${game.id}/undo`)).board).toEqual(games.undone.board);
  });
});

it.each([
  ['dump', 'pg_dump'],
  ['restore', 'psql'],
])('refuses `%s` on a Postgres server, and names %s', async (command, tool) => {
  const { code, stderr } = await castellan([command, 'backup.sql'], {
    DATABASE_URL: 'postgres://127.0.0.1:1/none',
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Use ${tool}`)]);
});
