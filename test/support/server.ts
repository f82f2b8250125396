import { DataSource } from 'typeorm';
import { PasswordHashes } from '../../src/modules/accounts/password-hashes.js';
import { Clock } from '../../src/platform/clock.js';
import { readSettings } from '../../src/platform/settings.js';
import { startServer } from '../../src/server/server.js';
import { SitesService } from '../../src/modules/sites/sites.service.js';
import { Client } from './client.js';
import { createInstallation } from './installation.js';

/** Stands still at the time that it was last set to. */
export class TestClock extends Clock {
  private time: number;

  constructor(time: string) {
    super();
    this.set(time);
  }

  override now() {
    return new Date(this.time);
  }

  set(time: string) {
    this.time = Date.parse(time);
  }

  advance(milliseconds: number) {
    this.time += milliseconds;
  }
}

/** A real server in this process, on a free port. */
export async function serve(env, { clock, worker = true }: { clock?: Clock; worker?: boolean } = {}) {
  const { app, url, stop } = await startServer({ settings: readSettings(env), api: true, worker, clock });
  // At full cost, hashing passwords would be a large part of the suites' time.
  app.get(PasswordHashes).cost = [2 ** 8, 8, 1];
  const nobody = new Client(url);
  const sql = (query, parameters?) => app.get(DataSource).query(query, parameters);
  const createSite = async (settings = {}) => {
    const keys = await app.get(SitesService).create({ name: 'Test site', ...settings });
    const [browser, server] = [keys.publishableKey, keys.secretKey].map((key) =>
      nobody.with({ 'x-api-key': key }),
    );
    return { ...keys, browser, server };
  };
  return { app, url, env, stop, nobody, sql, createSite };
}

/** A server on a database of its own, from before the enclosing tests until after them. */
export function useServer({ env = {}, ...options }: { env?: object; clock?: Clock; worker?: boolean } = {}) {
  const server = {} as Awaited<ReturnType<typeof serve>>;
  let installation;
  beforeAll(async () => {
    installation = await createInstallation();
    Object.assign(server, await serve({ ...installation.env, ...env }, options));
  });
  afterAll(async () => {
    await server.stop?.();
    await installation.remove();
  });
  return server;
}
