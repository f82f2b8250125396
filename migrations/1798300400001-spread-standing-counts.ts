import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A count of standings may be several rows, and a challenge is deleted in steps. */
export class SpreadStandingCounts1798300400001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE standing_counts DROP CONSTRAINT standing_counts_pkey;
      ALTER TABLE standing_counts ADD id uuid NOT NULL DEFAULT gen_random_uuid(),
        ADD PRIMARY KEY ("siteId", ranking, depth, prefix, id);
      ALTER TABLE standing_counts ALTER id DROP DEFAULT;

      ALTER TABLE challenges ADD "isDeleted" boolean NOT NULL DEFAULT false;

      -- A challenge that was deleted while it was being played left these behind.
      DELETE FROM standings WHERE ranking LIKE 'challenge:%' AND ranking NOT IN (SELECT 'challenge:' || id FROM challenges);
      DELETE FROM standing_counts
        WHERE ranking LIKE 'challenge:%' AND ranking NOT IN (SELECT 'challenge:' || id FROM challenges);
      UPDATE games SET ranked = false
        WHERE ranked AND "challengeId" IS NOT NULL AND NOT EXISTS (SELECT FROM challenges WHERE id = "challengeId");
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
