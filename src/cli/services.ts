import type { INestApplicationContext } from '@nestjs/common';
import type { Settings } from '../platform/settings.js';

type Run<Result> = (app: INestApplicationContext) => Promise<Result>;

export async function loadSettings(): Promise<Settings> {
  const { readSettings } = await import('../platform/settings.js');
  return readSettings(process.env);
}

/** Runs a command with the services of the database that the environment names, whether or not a server has it open. */
export async function withServices<Result>(run: Run<Result>): Promise<Result> {
  const { startServer } = await import('../server/server.js');
  // Standard output belongs to the command.
  const settings = { ...(await loadSettings()), LOG_LEVEL: 'silent' } as const;
  const { app, stop } = await startServer({ settings, api: false, worker: false });
  return run(app).finally(stop);
}
