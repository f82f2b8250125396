import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Par, puzzles, and a site's own reviews. A deal that is stored already counts as having only a quick line. */
export class KeepPar1798300500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE deals ADD "isDeepened" boolean NOT NULL DEFAULT false,
        ADD "isShortest" boolean NOT NULL DEFAULT false, ADD "firstSolution" json, ADD puzzle smallint;
      ALTER TABLE games ADD par integer, ADD puzzle smallint;
      ALTER TABLE reviews ADD "isForSite" boolean NOT NULL DEFAULT false;

      CREATE TABLE held_wins (
        "dealId" text NOT NULL CONSTRAINT held_wins_deal REFERENCES deals (id),
        length integer NOT NULL,
        moves json NOT NULL,
        PRIMARY KEY ("dealId", length)
      );
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
