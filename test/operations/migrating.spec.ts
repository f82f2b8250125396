import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIGRATIONS } from '../../migrations/index.js';
import { query } from '../support/query.js';
import { createInstallation, describeOnServer } from '../support/installation.js';
import { castellan } from '../support/processes.js';
import { postgresProgram } from '../support/servers.js';
import { onServer, uniqueDatabaseName } from '../support/templates.js';

const removals = [];
afterEach(async () => {
  for (const remove of removals.splice(0).reverse()) await remove();
});

async function install(options = {}): Promise<any> {
  const { env, remove } = await createInstallation(options);
  removals.push(remove);
  return { ...env, REDIS_URL: '' };
}

const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

test('a command upgrades no database, and nothing opens that of a newer release', async () => {
  const env = await install();
  await query(env, 'DELETE FROM migrations WHERE id = (SELECT max(id) FROM migrations)');
  expect(await castellan(['sites', 'list'], env)).toMatchObject(refusal('run "castellan migrate"'));
  expect(await query(env, 'TABLE migrations')).toHaveLength(MIGRATIONS.length - 1);

  await query(env, `INSERT INTO migrations (timestamp, name) VALUES (1900000000000, 'Later1900000000000')`);
  expect(await castellan(['migrate'], env)).toMatchObject(refusal('from a newer release'));
});

describeOnServer('on a server', () => {
  const [anonymous, chosen] = [uniqueDatabaseName(), uniqueDatabaseName()];
  beforeAll(() => onServer(`CREATE ROLE ${anonymous}; CREATE ROLE ${chosen}`));
  afterAll(() => onServer(`DROP ROLE ${anonymous}, ${chosen}`));

  const PUBLISH_NEW_TABLES = `
    ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO ${anonymous};
    ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO ${anonymous};
    ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON TABLES TO PUBLIC`;

  async function readableBy(role, env) {
    const sql = `SELECT relname FROM pg_class WHERE relkind IN ('r', 'S', 'v', 'p')
      AND relnamespace::regnamespace::text !~ '^(pg_|information_)' AND has_table_privilege($1, oid, 'SELECT')`;
    return (await query(env, sql, [role])).map(({ relname }) => relname);
  }

  test("a host's automatic grants are taken back from new and old tables, and other grants stay", async () => {
    const env = await install({ migrated: false });
    await query(env, `${PUBLISH_NEW_TABLES}; CREATE TABLE not_ours ()`);
    expect(await castellan(['migrate'], env)).toMatchObject({ code: 0 });
    expect(await readableBy(anonymous, env)).toEqual(['not_ours']);

    await query(env, `GRANT ALL ON ALL TABLES IN SCHEMA public, bullmq TO ${anonymous}`);
    await query(env, `GRANT SELECT ON games TO ${chosen}`);
    expect((await castellan(['migrate'], env)).stdout).toContain('up to date');
    expect(await readableBy(anonymous, env)).toEqual(['not_ours']);
    expect(new Set(await readableBy(chosen, env))).toEqual(new Set(['games', 'not_ours']));
  });

  test("migrations outlast a host's timeouts", async () => {
    const env = await install({ migrated: false });
    env.DATABASE_URL += '?options=-c statement_timeout=200 -c lock_timeout=200';
    // Makes one statement of the migrations slow.
    await query(
      env,
      `CREATE FUNCTION dawdle() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN
         PERFORM pg_sleep(0.3) FROM pg_event_trigger_ddl_commands() WHERE object_identity = 'public.migrations';
       END $$;
       CREATE EVENT TRIGGER dawdle ON ddl_command_end EXECUTE FUNCTION dawdle()`,
    );
    expect(await castellan(['migrate'], env)).toMatchObject({ code: 0, stderr: '' });
  });

  test("a dump loads into an installation's own schema, closed to the anonymous role", async () => {
    const folder = mkdtempSync(join(tmpdir(), 'castellan-test-'));
    removals.push(() => rmSync(folder, { recursive: true }));
    const [embedded, file] = [await install({ embedded: true }), join(folder, 'backup.sql')];
    await castellan(['sites', 'create', 'Moved'], embedded);
    await castellan(['dump', file], embedded);

    const env = await install({ migrated: false });
    await query(env, `CREATE SCHEMA cards; ${PUBLISH_NEW_TABLES}`);
    env.DATABASE_URL += '?options=-c%20search_path%3Dcards';
    execFileSync(postgresProgram('psql'), ['-v', 'ON_ERROR_STOP=1', '-f', file, env.DATABASE_URL]);
    expect(await readableBy(anonymous, env)).toEqual([]);
    expect((await castellan(['sites', 'list'], env)).stdout).toContain('Moved');
    expect(await query(env, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
  });

  test('an empty schema is not set up beside the tables in public', async () => {
    const env = await install();
    await query(env, 'CREATE SCHEMA cards');
    env.DATABASE_URL += '?options=-c search_path=cards';
    expect(await castellan(['migrate'], env)).toMatchObject(refusal('tables are in the schema "public"'));
  });
});
