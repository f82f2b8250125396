import type { Clock } from '../../src/platform/clock.js';
import { createInstallation } from './installation.js';
import { serve } from './server.js';

type Server = Awaited<ReturnType<typeof serve>>;

/** Two API servers with no worker on one database. The embedded one admits a single server, which is then both. */
export function useTwoServers({ env = {}, clock }: { env?: object; clock?: Clock } = {}) {
  const [first, second] = [{} as Server, {} as Server];
  let installation;
  beforeAll(async () => {
    installation = await createInstallation();
    const start = () => serve({ ...installation.env, ...env }, { clock, worker: false });
    Object.assign(first, await start());
    Object.assign(second, installation.env.DATABASE_URL ? await start() : { ...first, stop: undefined });
  });
  afterAll(async () => {
    await Promise.all([first.stop?.(), second.stop?.()]);
    await installation.remove();
  });
  return [first, second];
}
