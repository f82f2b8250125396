import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { accessDatabase } from '../../src/platform/database/database.js';
import { packagePath } from '../../src/platform/package-path.js';
import { readSettings } from '../../src/platform/settings.js';
import type { Table } from './measure.js';
import type { Headers, Rig, Service } from './rig.js';

export const DATABASES = ['Postgres', 'embedded'] as const;
export type Database = (typeof DATABASES)[number];

/** A site with a server and a database of its own. */
export interface LoneSite {
  api: Service;
  /** The settings of `api`, for more servers. */
  env: Headers;
  sql: pg.Pool;
  siteKey: Headers;
  post<Answer>(this: void, path: string, headers: Headers, body?: object): Promise<Answer>;
  /** A new member's headers. */
  signIn(this: void): Promise<Headers>;
  /** A new member's new game. */
  openTable(this: void): Promise<Table>;
  close(this: void): Promise<void>;
}

export async function openLoneSite(rig: Rig, database: Database, settings: Headers = {}): Promise<LoneSite> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  const DATABASE_URL = database === 'Postgres' ? await createDatabase(rig) : '';
  const env = { DATA_DIR, DATABASE_URL, WEBHOOK_ALLOW_PRIVATE: 'true', ...settings };
  const api = await rig.castellan(['serve'], env);
  const access = await accessDatabase(readSettings(env), 'join');
  const sql = new pg.Pool({ ...access.connection, max: 1 });
  const command = [packagePath('dist/src/cli/main.js'), 'sites', 'create', 'Busy', '--json'];
  const { secretKey } = JSON.parse(execFileSync(process.execPath, command, { env, encoding: 'utf8' }));
  const siteKey = { 'x-api-key': secretKey };

  const post: LoneSite['post'] = (path, headers, body = {}) =>
    api.call({ method: 'POST', path, headers, body });
  const signIn = async (): Promise<Headers> => {
    const { token } = await post<{ token: string }>('/v1/players', siteKey, { externalId: randomUUID() });
    return { authorization: `Bearer ${token}` };
  };
  return {
    api,
    env,
    sql,
    siteKey,
    post,
    signIn,
    async openTable() {
      const headers = await signIn();
      const { id } = await post<Table>('/v1/games', headers, { variant: 'streets-and-alleys', number: 4 });
      return { id, headers };
    },
    async close() {
      await sql.end();
      await access.close();
      await api.stop();
      rmSync(DATA_DIR, { recursive: true });
    },
  };
}

async function createDatabase(rig: Rig): Promise<string> {
  const name = `site_${randomUUID().slice(0, 8)}`;
  await rig.sql.query(`CREATE DATABASE ${name}`);
  return new URL(name, rig.sql.options.connectionString).href;
}
