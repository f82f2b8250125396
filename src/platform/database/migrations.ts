import {
  assertSchemaCompatibility,
  LATEST_SCHEMA_VERSION,
  runMigrations,
  SchemaMigrationRequiredError,
} from 'bullmq';
import type pg from 'pg';
import { type DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { createDataSource, type Entities } from './database.js';
import { isDenied } from './failures.js';
import { revokeAutomaticGrants } from './privileges.js';

export interface MigrationOptions {
  entities: Entities;
  /** Whether the queue is in this database. */
  hasQueue: boolean;
  /** If not, an empty database is still set up, but one that an older release is using is refused. */
  mayUpgrade: boolean;
}

const MIGRATION_LOCK = 0x43_41_53_54;
const QUEUE_MIGRATION = "the queue's schema";

/** By name from `pg_settings`, because `transaction_timeout` is new in Postgres 17. */
const LIFT_TIMEOUTS = `
  SELECT set_config(name, '0', false) FROM pg_settings
  WHERE name IN ('lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`;

/** Every release has had both tables. */
const IS_INSTALLED_IN_PUBLIC = `
  SELECT count(*) = 2 AS "isInstalled" FROM pg_tables
  WHERE schemaname = 'public' AND tablename IN ('idempotency_keys', 'rate_counters')`;

/** Runs the pending migrations, ours all or none, and returns their names. */
export async function migrate(connection: pg.PoolConfig, options: MigrationOptions): Promise<string[]> {
  const dataSource = createDataSource(connection, options.entities);
  await dataSource.initialize().catch(explainUnreachable);
  const runner = dataSource.createQueryRunner();
  const closeTables = (): Promise<unknown> => runner.query(revokeAutomaticGrants(tablesOf(dataSource)));
  try {
    // A host's timeouts are meant for requests, and a migration may rewrite a whole table.
    await runner.query('SET statement_timeout = 0');
    await runner.query(LIFT_TIMEOUTS);
    const applied = await exclusively(runner, async () => {
      const names = await migrateTables(runner, options);
      await closeTables();
      return names;
    });
    if (options.hasQueue && (await migrateQueue(await runner.connect(), options))) {
      await exclusively(runner, closeTables);
      applied.push(QUEUE_MIGRATION);
    }
    return applied;
  } catch (error) {
    throw isDenied(error) ? explainDenied(error as Error) : error;
  } finally {
    await dataSource.destroy();
  }
}

/** Simultaneous starts take turns: by this lock on a server, and by the transaction itself when embedded. */
function exclusively<Result>(runner: QueryRunner, work: () => Promise<Result>): Promise<Result> {
  return runner.manager.transaction(async (tx) => {
    await tx.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    return work();
  });
}

async function migrateTables(runner: QueryRunner, { mayUpgrade }: MigrationOptions): Promise<string[]> {
  const executor = new MigrationExecutor(runner.dataSource, runner);
  const known = new Set(runner.dataSource.migrations.map(({ constructor }) => constructor.name));
  const executed = await executor.getExecutedMigrations();
  const unknown = executed.find(({ name }) => !known.has(name));
  if (unknown) {
    throw new Error(
      `The database is from a newer release of Castellan: it has the migration ${unknown.name}. ` +
        'Run that release, or restore a backup from before the upgrade.',
    );
  }
  if (executed.length === 0) await refuseSecondInstallation(runner);
  else if (executed.length < known.size && !mayUpgrade) throw upgradeNeeded();
  return (await executor.executePendingMigrations()).map(({ name }) => name);
}

/** Or a server whose `search_path` misses its data would come up empty. */
async function refuseSecondInstallation(runner: QueryRunner): Promise<void> {
  const [{ isInstalled }] = await runner.query(IS_INSTALLED_IN_PUBLIC);
  if (!isInstalled) return;
  throw new Error(
    `Castellan's tables are in the schema "public", but the search_path begins with ` +
      `"${await runner.getCurrentSchema()}". Put "public" first, or move the tables with ALTER TABLE … SET SCHEMA.`,
  );
}

/** It looks first, because BullMQ's migrator needs the right to create a schema even when it has nothing to do. */
async function migrateQueue(client: pg.PoolClient, { mayUpgrade }: MigrationOptions): Promise<boolean> {
  const version = await assertSchemaCompatibility(client).catch((error: unknown) => {
    if (error instanceof SchemaMigrationRequiredError) return 0;
    throw error;
  });
  if (version >= LATEST_SCHEMA_VERSION) return false;
  if (version > 0 && !mayUpgrade) throw upgradeNeeded();
  await runMigrations(client);
  return true;
}

function tablesOf({ entityMetadatas }: DataSource): string[] {
  return ['migrations', ...entityMetadatas.map(({ tableName }) => tableName)];
}

function upgradeNeeded(): Error {
  return new Error(
    'The database is from an older release of Castellan, and an upgrade cannot be undone. ' +
      'Back it up, then run "castellan migrate".',
  );
}

function explainDenied(cause: Error): Error {
  const remedy =
    'Run "castellan migrate" as the owner of the database, and grant this role the use of its tables.';
  return new Error(`Cannot migrate the database: ${cause.message}. ${remedy}`, { cause });
}

function explainUnreachable(cause: NodeJS.ErrnoException): never {
  throw new Error(`Cannot open the database: ${cause.message || cause.code}. Check DATABASE_URL.`, { cause });
}
