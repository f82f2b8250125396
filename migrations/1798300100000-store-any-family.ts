import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A row holds a state, of which a board is only what a player sees. A game names its contest in plain columns. */
export class StoreAnyFamily1798300100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE deals RENAME board TO state;
      ALTER TABLE games RENAME board TO state;
      ALTER TABLE games ADD "revealedCount" integer NOT NULL DEFAULT 0, ADD "dailyDate" text, ADD "challengeId" uuid;
      UPDATE games SET "dailyDate" = substring(contest FROM '^daily:(.*)'),
        "challengeId" = substring(contest FROM '^challenge:(.*)')::uuid WHERE contest IS NOT NULL;
      ALTER TABLE games DROP contest;
      CREATE INDEX games_by_daily ON games ("dailyDate", "siteId", "playerId") WHERE "dailyDate" IS NOT NULL;
      CREATE INDEX games_by_challenge ON games ("challengeId", "playerId") WHERE "challengeId" IS NOT NULL;

      ALTER TABLE contests ADD "challengeId" uuid;
      UPDATE contests SET "challengeId" = substring(label FROM '^challenge:(.*)')::uuid;
      ALTER TABLE contests DROP label;
      CREATE INDEX contests_by_challenge ON contests ("challengeId") WHERE "challengeId" IS NOT NULL;
    `);
  }

  async down(): Promise<void> {
    throw new Error('Earlier releases cannot read the games with a stock. Restore a backup instead.');
  }
}
