import type { INestApplicationContext, Type } from '@nestjs/common';
import type { Settings } from '../platform/settings.js';

type Run<Result> = (app: INestApplicationContext) => Promise<Result>;

export async function loadSettings(): Promise<Settings> {
  const { readSettings } = await import('../platform/settings.js');
  return readSettings(process.env);
}

/** Runs a command with the services of the database that the environment names, whether or not a server has it open. */
export async function withServices<Result>(run: Run<Result>): Promise<Result> {
  const { FeaturesModule } = await import('../server/features.module.js');
  return withServicesOf(FeaturesModule, run);
}

/** Starts sooner, but no other module hears this one's events. */
export async function withServicesOf<Result>(module: Type, run: Run<Result>): Promise<Result> {
  const { NestFactory } = await import('@nestjs/core');
  const { openPlatform, PlatformModule } = await import('../platform/platform.module.js');
  const { ENTITIES } = await import('../server/entities.js');
  // Standard output belongs to the command.
  const settings = { ...(await loadSettings()), LOG_LEVEL: 'silent' } as const;
  const platform = await openPlatform({ settings, entities: ENTITIES, embeddedRole: 'join' });
  try {
    const root = { module, imports: [PlatformModule.of(platform)] };
    const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
    return await run(app).finally(() => app.close());
  } finally {
    await platform.close();
  }
}
