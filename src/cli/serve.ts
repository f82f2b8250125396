import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { SECOND } from '../platform/clock.js';
import { within } from '../platform/timeout.js';
import { loadSettings } from './services.js';
import { stopSignal } from './stop-signal.js';

/** Under the 30 s that Kubernetes and our compose file allow before they kill a process. */
const SHUTDOWN_LIMIT = 25 * SECOND;

export function serverCommands(): Command[] {
  return [
    new Command('serve')
      .description('serve the API, with a worker unless told otherwise')
      .option('--no-worker', 'leave solver jobs to other processes')
      .action(({ worker }: { worker: boolean }) => runUntilSignalled({ api: true, worker })),
    new Command('worker')
      .description('run solver jobs only')
      .action(() => runUntilSignalled({ api: false, worker: true })),
  ];
}

async function runUntilSignalled(roles: { api: boolean; worker: boolean }): Promise<void> {
  // On a machine with plenty of memory, V8 would let garbage reach four times the live heap before collecting it.
  setFlagsFromString('--heap-growing-percent=100');
  const settings = await loadSettings();
  const { startServer } = await import('../server/server.js');
  const { Log } = await import('../platform/log.js');
  const server = await startServer({ settings, ...roles });
  const signal = stopSignal();

  const log = server.app.get(Log);
  const { url } = server;
  log.info(roles.api ? `Castellan is ready at ${url}` : 'The worker is ready', { url, ...roles });
  if (roles.api && (process.stderr.isTTY || process.env.npm_lifecycle_event === 'start')) {
    console.error(`\n  Play      ${url}/\n  REST      ${url}/docs\n  GraphQL   ${url}/graphql\n`);
  }

  log.info('Stopping', { signal: await signal });
  await within(SHUTDOWN_LIMIT, server.stop()).catch((cause: Error) => {
    throw new Error(`Could not stop cleanly. ${cause.message}`, { cause });
  });
  log.info('Stopped');
  // A connection that is still trying to reach a lost server would keep the process alive.
  process.exit(0);
}
