import { Command } from 'commander';
import { loadSettings } from './services.js';

export function databaseCommands(): Command[] {
  return [
    new Command('migrate')
      .description('bring the database up to date (serve and worker do this too)')
      .action(migrate),
    new Command('dump')
      .description('back the embedded database up as SQL, which psql can load into a Postgres server')
      .argument('<file>')
      .action(dump),
    new Command('restore')
      .description('load a dump into an empty DATA_DIR')
      .argument('<file>')
      .action(restore),
  ];
}

async function migrate(): Promise<void> {
  const { accessDatabase } = await import('../platform/database/database.js');
  const migrations = await import('../platform/database/migrations.js');
  const { ENTITIES } = await import('../server/entities.js');
  const settings = await loadSettings();
  const access = await accessDatabase(settings, 'join');
  try {
    const options = { entities: ENTITIES, hasQueue: !settings.REDIS_URL, mayUpgrade: true };
    const applied = await migrations.migrate(access.connection, options);
    console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
  } finally {
    await access.close();
  }
}

async function dump(file: string): Promise<void> {
  const { dumpEmbeddedDatabase } = await import('../platform/database/embedded/index.js');
  await dumpEmbeddedDatabase(await embeddedDirectory('pg_dump'), file);
  console.log(`Wrote ${file}.`);
}

async function restore(file: string): Promise<void> {
  const { restoreEmbeddedDatabase } = await import('../platform/database/embedded/index.js');
  await restoreEmbeddedDatabase(await embeddedDirectory('psql'), file);
  console.log(`Restored ${file}.`);
}

async function embeddedDirectory(serverTool: string): Promise<string> {
  const { DATABASE_URL, DATA_DIR } = await loadSettings();
  if (!DATABASE_URL) return DATA_DIR;
  throw new Error(
    `DATABASE_URL is set, and this command is for the embedded database. Use ${serverTool} for a server.`,
  );
}
