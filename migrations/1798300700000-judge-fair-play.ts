import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Trial games, the guest daily, the times of moves with their signals, and the counts behind a daily's summary. */
export class JudgeFairPlay1798300700000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE sites ADD "guestDaily" boolean NOT NULL DEFAULT false;
      ALTER TABLE games ADD trial boolean NOT NULL DEFAULT false;
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
