// Creates and starts PGlite on disk. This file leans on PGlite's internals, which is why its version is pinned.
import fs from 'node:fs';
import { join } from 'node:path';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { flushToDisk, publish } from '../files.js';

const POSTGRES_MAJOR_VERSION = '19';

/** The exit status by which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

const SETTINGS = [
  // PGlite's fdatasync, the default method, does nothing.
  'wal_sync_method=fsync',
  // PGlite touches all of it at the start, and the system caches the files anyway. The default is 128 MB.
  'shared_buffers=24MB',
  'log_min_messages=fatal',
  'log_line_prefix=',
];

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** PGlite's file system has no fsync, so without this a power cut could lose or tear committed data. */
const realFsync: Extension = {
  name: 'real-fsync',
  setup: (_pglite, options) => {
    const install = (module: { NODEFS: { stream_ops: object } }): void => {
      const fsync = (stream: { nfd: number }): number => {
        fs.fsyncSync(stream.nfd);
        return 0;
      };
      Object.assign(module.NODEFS.stream_ops, { fsync });
    };
    return Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, install] } });
  },
};

/** Starts Postgres on the directory, which must be locked. `onFatal` must stop the thread. */
export async function startCluster(dataDir: string, onFatal: (error: Error) => void): Promise<PGlite> {
  const cluster = join(dataDir, 'postgres');
  if (!fs.existsSync(cluster)) await createCluster(cluster);
  checkVersion(cluster);

  const pglite = await PGlite.create({
    dataDir: cluster,
    startParams: START_PARAMS,
    extensions: { realFsync },
    onStderr: (line) => {
      if (/^(FATAL|PANIC):/.test(line)) onFatal(new Error(line));
      return false;
    },
  });
  reportCrashes(pglite, onFatal);
  return pglite;
}

/** Built under another name, so that a crash half-way leaves nothing that passes for a database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create(draft)).close();

  const entries = fs.readdirSync(draft, { recursive: true, encoding: 'utf8' });
  const flushEntries = async (): Promise<void> => {
    while (entries.length > 0) await flushToDisk(join(draft, entries.pop()!));
  };
  await Promise.all(Array.from({ length: 8 }, flushEntries));
  await publish(draft, cluster);
}

function checkVersion(cluster: string): void {
  // Reading it also stops PGlite from taking a damaged cluster for a new one and writing over it.
  const version = fs.readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (version === POSTGRES_MAJOR_VERSION) return;
  throw new Error(
    `it was made by Postgres ${version}, and this Castellan embeds Postgres ${POSTGRES_MAJOR_VERSION}. ` +
      'Dump it with the Castellan that made it, and restore the dump into a new DATA_DIR.',
  );
}

/** PGlite swallows whatever its main loop throws and carries on, even when Postgres has crashed. */
function reportCrashes({ Module }: PGlite, onFatal: (error: Error) => void): void {
  const runOnce = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = () => {
    try {
      runOnce();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR_STATUS) onFatal(error as Error);
      throw error;
    }
  };
}
