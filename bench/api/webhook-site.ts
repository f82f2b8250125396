import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { accessDatabase } from '../../src/platform/database/database.js';
import { packagePath } from '../../src/platform/package-path.js';
import { readSettings } from '../../src/platform/settings.js';
import type { Table } from './measure.js';
import type { Headers, Rig, Service } from './rig.js';

export type Database = 'Postgres' | 'embedded';

/** A server with a database of its own, and a site whose webhook is answered only during `deliveryRate`. */
export interface WebhookSite {
  api: Service;
  sql: pg.Pool;
  siteKey: Headers;
  webhookId: string;
  /** A new player's new game. */
  openTable(): Promise<Table>;
  /** Answers this many deliveries, and returns how many came a second. */
  deliveryRate(count: number): Promise<number>;
  close(): Promise<void>;
}

export async function openWebhookSite(rig: Rig, database: Database): Promise<WebhookSite> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  const env = { DATA_DIR, DATABASE_URL: database === 'Postgres' ? await createDatabase(rig) : '' };
  const api = await rig.castellan(['serve'], { ...env, WEBHOOK_ALLOW_PRIVATE: 'true' });
  const access = await accessDatabase(readSettings(env), 'join');
  const sql = new pg.Pool({ ...access.connection, max: 1 });
  const command = [packagePath('dist/src/cli/main.js'), 'sites', 'create', 'Busy', '--json'];
  const siteKey = {
    'x-api-key': JSON.parse(execFileSync(process.execPath, command, { env, encoding: 'utf8' })).secretKey,
  };
  const post = <Answer>(path: string, headers: Headers, body: object): Promise<Answer> =>
    api.call({ method: 'POST', path, headers, body });

  const held: (() => void)[] = [];
  const arrivals = new EventEmitter();
  const receiver = createServer((_request, response) => {
    held.push(() => response.writeHead(204).end());
    arrivals.emit('request');
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;

  return {
    api,
    sql,
    siteKey,
    webhookId: (await post<{ id: string }>('/v1/webhooks', siteKey, { url })).id,
    async openTable() {
      const { token } = await post<{ token: string }>('/v1/players', siteKey, { externalId: randomUUID() });
      const headers = { authorization: `Bearer ${token}` };
      const { id } = await post<Table>('/v1/games', headers, { variant: 'streets-and-alleys', number: 4 });
      return { id, headers };
    },
    async deliveryRate(count) {
      const start = performance.now();
      for (let answered = 0; answered < count; answered++) {
        if (held.length === 0) await once(arrivals, 'request', { signal: AbortSignal.timeout(30_000) });
        held.shift()!();
      }
      return (1000 * count) / (performance.now() - start);
    },
    async close() {
      await sql.end();
      await access.close();
      await api.stop();
      receiver.close().closeAllConnections();
      rmSync(DATA_DIR, { recursive: true });
    },
  };
}

async function createDatabase(rig: Rig): Promise<string> {
  const name = `webhooks_${randomUUID().slice(0, 8)}`;
  await rig.sql.query(`CREATE DATABASE ${name}`);
  return new URL(name, rig.sql.options.connectionString).href;
}
