// Holds every later migration to the data of each earlier version. scripts/make-upgrade-dump.js makes the dumps.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { playAnyMove } from '../support/deployment.js';
import { query } from '../support/query.js';
import { createInstallation, describeOnServer } from '../support/installation.js';
import { castellan } from '../support/processes.js';
import { Receiver } from '../support/receiver.js';
import { serve, TestClock } from '../support/server.js';
import { postgresProgram } from '../support/servers.js';
import { itOpensWhole } from '../support/upgraded.js';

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
  const facts = factsOf(version);
  const receiver = Object.assign(new Receiver(), { webhook: facts.webhook });
  afterAll(() => receiver.stop());

  itOpensWhole(version, async () => {
    const { env, remove } = await restore(`${FIXTURES}/${version}.sql`);
    if (facts.webhook) await query(env, 'UPDATE webhooks SET url = $1', [(await receiver.start()).url]);
    return { env: { ...env, WEBHOOK_ALLOW_PRIVATE: 'true' }, remove, facts };
  });

  if (facts.webhook) {
    it('sends the delivery that was pending, signed with the old secret', async () => {
      const [event] = await receiver.eventsOnceThereAre(1);
      expect(event).toMatchObject({ id: facts.pendingDelivery.id, type: 'ping' });
    });
  }
});

describeOnServer('moving from the embedded database to a Postgres server', () => {
  const { dumpedAt, sessions, games } = factsOf('0.1.0');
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
    const embedded = await restore(`${FIXTURES}/0.1.0.sql`, { embedded: true });
    const before = await serve(embedded.env, options);
    const folder = mkdtempSync(join(tmpdir(), 'castellan-test-'));
    cleanUps.push(embedded.remove, before.stop, () => rmSync(folder, { recursive: true }));
    const game = await playAnyMove(before.nobody.as(sessions.guest), games.undone);

    const file = join(folder, 'backup.sql');
    expect(await castellan(['dump', file], embedded.env)).toMatchObject({ code: 0, stderr: '' });
    const moved = await restore(file);
    cleanUps.push(moved.remove);
    const rows: any = await contents(moved.env);
    expect(rows.games.length).toBeGreaterThan(10);
    expect(rows).toEqual(await contents(embedded.env));

    const after = await serve(moved.env, options);
    cleanUps.push(after.stop);
    const guest = after.nobody.as(sessions.guest);
    expect(await guest.get(`/v1/games/${game.id}`)).toEqual(game);
    expect((await guest.post(`/v1/games/${game.id}/undo`)).board).toMatchObject(games.undone.board);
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
