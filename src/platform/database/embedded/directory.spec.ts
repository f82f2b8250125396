import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import pg from 'pg';
import { packagePath } from '../../package-path.js';
import { joinEmbeddedDatabase, openEmbeddedDatabase } from './index.js';
import { lockDirectory } from './lock.js';

const root = fs.mkdtempSync(join(tmpdir(), 'castellan-'));
// The tests run in order on this one directory, whose path is too long for a socket's address.
const dataDir = join(root, 'a long name '.repeat(12), 'data');

const built = (file) => pathToFileURL(packagePath('dist/src/platform/database/embedded', file)).href;
const nodeArgs = (script) => ['--input-type=module', '--eval', script, dataDir];

/** A process that owns the directory and prints each number that it has committed. */
function startWriter() {
  const script = `
    import pg from 'pg';
    import { openEmbeddedDatabase } from '${built('index.js')}';
    const pool = new pg.Pool((await openEmbeddedDatabase(process.argv[1])).connection);
    await pool.query('CREATE TABLE IF NOT EXISTS numbers (n serial)');
    for (;;) console.log('%d', (await pool.query('INSERT INTO numbers DEFAULT VALUES RETURNING n')).rows[0].n);`;
  const child = spawn(process.execPath, nodeArgs(script), {
    cwd: packagePath(),
    stdio: ['ignore', 'pipe', 2],
  });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const committed = () => output.split('\n').slice(0, -1).map(Number);
  const kill = () => {
    child.kill('SIGKILL');
    return once(child, 'close');
  };
  return { committed, kill };
}

async function until(condition) {
  while (!(await condition())) await sleep(5);
}

async function ask({ connection }, sql) {
  const client = new pg.Client(connection).on('error', () => {});
  await client.connect();
  return (await client.query({ text: sql, rowMode: 'array' }).finally(() => client.end())).rows.flat();
}

afterAll(() => fs.rmSync(root, { recursive: true }));

test('kill -9 while the first files are being written does not ruin the directory', async () => {
  const writer = startWriter();
  await until(() => ['postgres.new', 'postgres'].some((name) => fs.existsSync(join(dataDir, name, 'base'))));
  await writer.kill();
  expect(fs.readdirSync(dataDir).sort()).toEqual(['lock', 'postgres.new']);

  const database = await openEmbeddedDatabase(dataDir);
  expect(await ask(database, 'SELECT 1')).toEqual([1]);
  await database.close();
  expect(fs.readdirSync(dataDir).sort()).toEqual(['lock', 'postgres']);
});

test('a running owner refuses a second and admits guests; after kill -9 every commit is there', async () => {
  const writer = startWriter();
  await until(() => writer.committed().length > 100);

  await expect(openEmbeddedDatabase(dataDir)).rejects.toThrow(
    `${dataDir} cannot be opened: another Castellan process is using it`,
  );
  expect(fs.statSync(join(dataDir, 'lock')).mode & 0o777).toBe(0o700);
  const guest = await joinEmbeddedDatabase(dataDir);
  expect(await ask(guest, 'SELECT min(n) FROM numbers')).toEqual([1]);

  await writer.kill();
  await expect(ask(guest, 'SELECT')).rejects.toMatchObject({ code: 'ECONNREFUSED' });

  const starts = await Promise.allSettled([1, 2, 3].map(() => openEmbeddedDatabase(dataDir)));
  const owners = starts.filter((start) => start.status === 'fulfilled');
  expect(owners).toHaveLength(1);
  const committed = writer.committed();
  expect(await ask(guest, `SELECT n FROM numbers ORDER BY n LIMIT ${committed.length}`)).toEqual(committed);
  await guest.close();
  await owners[0].value.close();
});

test('of many rivals for a stale lock, exactly one gets it', async () => {
  const directory = join(root, 'contested');
  fs.mkdirSync(join(directory, 'lock'), { recursive: true });
  for (let round = 0; round < 20; round++) {
    fs.writeFileSync(join(directory, 'lock', 'dead.sock'), '');
    const rivals = Array.from({ length: 8 }, () => lockDirectory(directory, (socket) => socket.destroy()));
    const winners = (await Promise.allSettled(rivals)).filter((rival) => rival.status === 'fulfilled');
    for (const { value: unlock } of winners) unlock();
    expect(winners).toHaveLength(1);
  }
  expect(fs.readdirSync(directory, { recursive: true })).toEqual(['lock']);
});

test("someone else's files in a folder named lock are left alone", async () => {
  const theirs = join(root, 'shared', 'lock', 'theirs.txt');
  fs.mkdirSync(join(theirs, '..'), { recursive: true });
  fs.writeFileSync(theirs, '');
  await expect(openEmbeddedDatabase(join(root, 'shared'))).rejects.toThrow(`${theirs} is not Castellan's`);
  expect(fs.existsSync(theirs)).toBe(true);
});

test('with no server, one of two commands opens the directory and waits for the other to finish', async () => {
  const command = async (delayMs) => {
    const database = await joinEmbeddedDatabase(dataDir);
    await sleep(delayMs);
    return ask(database, 'SELECT 1').finally(() => database.close());
  };
  const first = command(0);
  await until(() => fs.readdirSync(join(dataDir, 'lock')).length > 0);
  expect(await Promise.all([first, command(1_500)])).toEqual([[1], [1]]);
  expect(fs.readdirSync(join(dataDir, 'lock'))).toEqual([]);
});

test('a commit reaches the disk through fsync of the log', async () => {
  const script = `
    import fs from 'node:fs';
    import { startCluster } from '${built('thread/cluster.js')}';
    const pglite = await startCluster(process.argv[1], console.error);
    const { fsyncSync } = fs;
    fs.fsyncSync = (fd) => (fsyncSync(fd), console.log('%d', fs.fstatSync(fd).ino));
    for (let n = 0; n < 5; n++) await pglite.exec('INSERT INTO numbers DEFAULT VALUES');
    fs.fsyncSync = fsyncSync;
    await pglite.close();`;
  const { stdout } = await promisify(execFile)(process.execPath, nodeArgs(script));

  const log = join(dataDir, 'postgres', 'pg_wal');
  const logFiles = fs.readdirSync(log).map((name) => String(fs.statSync(join(log, name)).ino));
  expect(stdout.split('\n').filter((inode) => logFiles.includes(inode)).length).toBeGreaterThanOrEqual(5);
});

test('it vacuums, analyses and checkpoints by itself', async () => {
  const database = await openEmbeddedDatabase(dataDir, { maintenanceIntervalMs: 50 });
  await ask(database, 'CREATE TABLE churn AS SELECT generate_series(1, 5000) AS n');
  await until(async () => (await ask(database, `SELECT 1 FROM pg_stats WHERE tablename = 'churn'`)).length);
  await ask(database, 'DELETE FROM churn');
  const [position] = await ask(database, 'SELECT pg_current_wal_lsn()');

  const state = () =>
    ask(
      database,
      `SELECT pg_relation_size('churn') = 0, redo_lsn >= '${position}' FROM pg_control_checkpoint()`,
    );
  await until(async () => (await state()).every(Boolean));
  expect(await state()).toEqual([true, true]);
  await database.close();
});

test('if Postgres dies, queries fail, onError says why, and the directory opens again', async () => {
  const onError = jest.fn();
  const database = await openEmbeddedDatabase(dataDir, { onError });
  // PGlite cannot wait for a client's data, so this is fatal to it.
  await expect(ask(database, 'COPY numbers FROM STDIN')).rejects.toThrow('Connection terminated');
  await until(() => onError.mock.calls.length > 0);
  await database.close();
  expect(onError.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringMatching(/stopped: FATAL/) })],
  ]);

  const reopened = await openEmbeddedDatabase(dataDir, { onError });
  expect(await ask(reopened, 'SELECT min(n) FROM numbers')).toEqual([1]);
  await reopened.close();
  expect(onError).toHaveBeenCalledTimes(1);
});

test('a directory of another Postgres version, or a file in its place, is refused by name', async () => {
  const versionFile = join(dataDir, 'postgres', 'PG_VERSION');
  fs.writeFileSync(versionFile, '17\n');
  await expect(joinEmbeddedDatabase(dataDir)).rejects.toThrow(
    `${dataDir} cannot be opened: it was made by Postgres 17`,
  );
  await expect(joinEmbeddedDatabase(versionFile)).rejects.toThrow(`${versionFile} cannot be opened`);
});
