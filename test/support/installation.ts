import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { embeddedTemplate, onServer, serverTemplate, uniqueDatabaseName } from './templates.js';

const { TEST_DATABASE_URL, TEST_REDIS_URL, JEST_WORKER_ID } = process.env;

/** For what only a Postgres server can show: races, and several API servers. */
export const describeOnServer = TEST_DATABASE_URL ? describe : describe.skip;

const QUIET = {
  PORT: '0',
  RATE_LIMITS: 'off',
  DEAL_POOL_SIZE: '0',
  PAR_EFFORT_PERCENT: '1',
  LOG_LEVEL: 'error',
};
let redisDatabases = 0;

/**
 * An empty database and queue, as environment variables: embedded, or on the servers that CI names.
 * With `migrated: false` the database has no tables either.
 */
export async function createInstallation({ embedded = !TEST_DATABASE_URL, migrated = true } = {}) {
  if (embedded) {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'castellan-test-'));
    if (migrated) cpSync(await embeddedTemplate(), DATA_DIR, { recursive: true });
    return { env: { ...QUIET, DATA_DIR }, remove: async () => rmSync(DATA_DIR, { recursive: true }) };
  }
  const name = uniqueDatabaseName();
  await onServer(`CREATE DATABASE ${name} TEMPLATE ${migrated ? await serverTemplate() : 'template0'}`);
  const env = {
    ...QUIET,
    DATABASE_URL: new URL(name, TEST_DATABASE_URL).href,
    REDIS_URL: await emptyRedis(),
  };
  return { env, remove: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/** Redis has 16 numbered databases. Each Jest worker takes turns among four of them. */
async function emptyRedis() {
  if (!TEST_REDIS_URL) return undefined;
  const url = new URL(`/${(Number(JEST_WORKER_ID) * 4 + (redisDatabases++ % 4)) % 16}`, TEST_REDIS_URL).href;
  const redis = new Redis(url);
  await redis.flushdb().finally(() => redis.disconnect());
  return url;
}
