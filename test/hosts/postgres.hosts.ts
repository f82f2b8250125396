import pg from 'pg';
import { castellan } from '../support/processes.js';
import { startPostgres } from '../support/servers.js';
import { documented, startPgBouncer } from './parts.js';
import { expectToWork, useProcesses } from './service.js';

const start = useProcesses();
let postgres, pgBouncer;

beforeAll(async () => {
  postgres = await startPostgres();
  pgBouncer = await startPgBouncer(postgres.url);
});
afterAll(() => Promise.all([pgBouncer?.stop(), postgres?.stop()]));

async function asOwner(database, statement) {
  const client = new pg.Client(new URL(database, postgres.url).href);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A new database, and a new role of the same name. The password has to be encoded in a URL. */
async function createRole(name) {
  await asOwner('postgres', `CREATE DATABASE ${name}`);
  await asOwner('postgres', `CREATE ROLE ${name} LOGIN PASSWORD 'a/b'`);
  return `postgres://${name}:a%2Fb@${new URL(postgres.url).host}/${name}`;
}

const schemasWithTables = async (database) =>
  (
    await asOwner(
      database,
      `SELECT DISTINCT schemaname FROM pg_tables WHERE schemaname !~ '^(pg_|information_)' ORDER BY 1`,
    )
  ).map(({ schemaname }) => schemaname);

test('works through PgBouncer in session mode, over TLS with an authority of its own', async () => {
  await asOwner('postgres', 'CREATE DATABASE pooled');
  const url = `${pgBouncer.url}pooled?sslmode=verify-full`;
  const untrusted = await castellan(['migrate'], { DATABASE_URL: url });
  expect(untrusted).toMatchObject({ code: 1, stderr: expect.stringMatching(/self.signed certificate/) });
  await expectToWork((await start({ DATABASE_URL: `${url}&sslrootcert=${pgBouncer.certificate}` })).nobody);
});

test("a start that PgBouncer refuses ends, with PgBouncer's reason", async () => {
  await expect(
    start({ DATABASE_URL: `${pgBouncer.url}postgres?options=-c search_path=other` }),
  ).rejects.toThrow(/exited with 1.*unsupported startup parameter/);
});

test('a role without CREATE serves once the owner has migrated', async () => {
  const DATABASE_URL = await createRole('app');
  await expect(start({ DATABASE_URL })).rejects.toThrow(/permission denied.*castellan migrate/);
  expect(await castellan(['migrate'], { DATABASE_URL: new URL('app', postgres.url).href })).toMatchObject({
    code: 0,
  });
  await asOwner('app', documented('storage.md', 'A role without CREATE on the database', 'sql'));
  const { nobody, log } = await start({ DATABASE_URL });
  await expectToWork(nobody);
  expect(log.filter(({ level }) => level !== 'info')).toEqual([]);

  await asOwner('app', 'REVOKE INSERT ON ALL TABLES IN SCHEMA bullmq FROM app');
  expect((await nobody.refusal('GET', '/health/ready')).detail).toBe('Out of reach: queue.');
});

test("a private schema on the role's search path keeps public empty", async () => {
  const DATABASE_URL = await createRole('castellan');
  await asOwner('castellan', 'ALTER DATABASE castellan OWNER TO castellan');
  await asOwner('castellan', documented('storage.md', 'A private schema', 'sql'));
  await expectToWork((await start({ DATABASE_URL })).nobody);
  expect(await schemasWithTables('castellan')).toEqual(['bullmq', 'castellan']);
});

test('so does one in ?options=, typed with a space', async () => {
  const url = await createRole('typed');
  await asOwner('typed', 'ALTER DATABASE typed OWNER TO typed; CREATE SCHEMA cards AUTHORIZATION typed');
  await expectToWork((await start({ DATABASE_URL: `${url}?options=-c search_path=cards` })).nobody);
  expect(await schemasWithTables('typed')).toEqual(['bullmq', 'cards']);
});
