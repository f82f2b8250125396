import type { MigrationInterface, QueryRunner } from 'typeorm';

/** BullMQ takes over attempts, locks and the chores' schedules. A job in its back-off is enqueued when that ends. */
export class MakeJobsAnOutbox1798300300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DELETE FROM jobs WHERE key = name AND payload->>'every' IS NOT NULL;
      DROP INDEX jobs_by_group, jobs_running, jobs_by_time;
      ALTER TABLE jobs RENAME "runAt" TO "checkAt";
      ALTER TABLE jobs DROP attempts, DROP "leasedUntil", ALTER "checkAt" SET DEFAULT now();
      UPDATE jobs SET slot = NULL, "checkAt" = now() WHERE slot IS NOT NULL OR "checkAt" IS NULL;

      CREATE UNIQUE INDEX jobs_by_slot ON jobs (name, "group", slot) WHERE "group" IS NOT NULL;
      CREATE INDEX jobs_parked ON jobs (name, "group", "createdAt") WHERE "checkAt" IS NULL;
      CREATE INDEX jobs_to_check ON jobs ("checkAt") WHERE "checkAt" IS NOT NULL;
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
