// The processes under test, and the calls that set a measurement up.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { Client } from 'undici';
import { packagePath } from '../../src/platform/package-path.js';
import { startPostgres, type ThrowAwayServer } from '../servers.js';

export type Headers = Record<string, string>;

/** One request, as both the load generator and `Service.call` take it. */
export interface Call {
  method?: 'GET' | 'POST';
  path: string;
  headers?: Headers;
  body?: object;
}

const CASTELLAN = packagePath('dist/src/cli/main.js');
const METRICS_TOKEN = randomUUID();

export class Service {
  private readonly connection: Client;

  constructor(
    readonly url: string,
    readonly stop: () => Promise<unknown>,
  ) {
    this.connection = new Client(url);
  }

  async call<Answer>(call: Call): Promise<Answer> {
    return JSON.parse(await this.text(call));
  }

  /** The sum of the series whose lines start with `prefix`. */
  async metric(prefix: string): Promise<number> {
    const text = await this.text({ path: '/metrics', headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    const lines = text.split('\n').filter((line) => line.startsWith(prefix));
    return lines.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  async text({ method = 'GET', path, headers, body }: Call): Promise<string> {
    const request = { method, path, headers: { 'content-type': 'application/json', ...headers } };
    const response = await this.connection.request({ ...request, body: body && JSON.stringify(body) });
    const text = await response.body.text();
    if (response.statusCode >= 300 || text.startsWith('{"errors"'))
      throw new Error(`${method} ${path}: ${text}`);
    return text;
  }
}

/** A throw-away Postgres server, with its default durability, and whatever is started on it. */
export class Rig {
  readonly sql: pg.Pool;
  /** The secret key of the site that all the players belong to. */
  readonly siteKey: Headers;
  readonly siteId: string;
  private readonly logs = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  private readonly services: Service[] = [];

  private constructor(private readonly postgres: ThrowAwayServer) {
    this.sql = new pg.Pool({ connectionString: postgres.url, max: 1 });
    const { id, secretKey } = JSON.parse(this.command('sites', 'create', 'Benchmark', '--json'));
    this.siteId = id;
    this.siteKey = { 'x-api-key': secretKey };
  }

  static async start(): Promise<Rig> {
    return new Rig(await startPostgres());
  }

  command(...args: string[]): string {
    const env = { DATABASE_URL: this.postgres.url };
    return execFileSync(process.execPath, [CASTELLAN, ...args], { env, encoding: 'utf8', stdio: 'pipe' });
  }

  /** With the default settings, request logging included, but for rate limits and the pool's refills. */
  castellan(args: string[], settings: Headers = {}): Promise<Service> {
    const env = { PORT: '0', RATE_LIMITS: 'off', DEAL_POOL_SIZE: '0', METRICS_TOKEN, ...settings };
    return this.spawn([CASTELLAN, ...args], env);
  }

  bare(): Promise<Service> {
    return this.spawn([packagePath('dist/bench/api/bare-server.js')], {});
  }

  /** A first read of a daily starts searches, which would disturb a measurement. This gets them over with. */
  async waitForDailies(api: Service): Promise<void> {
    const isPublishing = async (): Promise<boolean> =>
      (await this.sql.query(`SELECT FROM jobs WHERE name = 'daily-ahead'`)).rows.length > 0;
    for (const headers of [{}, this.siteKey])
      await api.call({ path: '/v1/daily/streets-and-alleys', headers });
    while (await isPublishing()) await sleep(500);
  }

  async stopServices(): Promise<void> {
    await Promise.all(this.services.splice(0).map((service) => service.stop()));
  }

  async stop(): Promise<void> {
    await this.stopServices();
    await this.sql.end();
    await this.postgres.stop();
    rmSync(this.logs, { recursive: true });
  }

  private async spawn(args: string[], settings: Headers): Promise<Service> {
    const logFile = join(this.logs, `${randomUUID()}.log`);
    const env = { NODE_OPTIONS: process.env.NODE_OPTIONS, DATABASE_URL: this.postgres.url, ...settings };
    const child = spawn(process.execPath, args, {
      env,
      stdio: ['ignore', openSync(logFile, 'w'), 'inherit'],
    });
    const exit = once(child, 'exit');
    // A crash of the benchmark must not leave its servers running.
    process.setMaxListeners(0).on('exit', () => child.kill());
    for (; child.exitCode === null; await sleep(100)) {
      const url = /"url":"(.+?)"/.exec(readFileSync(logFile, 'utf8'))?.[1];
      if (!url) continue;
      const service = new Service(url, () => (child.kill(), exit));
      this.services.push(service);
      return service;
    }
    throw new Error(`${args.join(' ')} did not start.`);
  }
}
