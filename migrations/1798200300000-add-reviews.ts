import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddReviews1798200300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE reviews (
        id uuid PRIMARY KEY,
        "gameId" uuid NOT NULL CONSTRAINT reviews_game REFERENCES games ON DELETE CASCADE,
        "gameVersion" integer NOT NULL,
        status text NOT NULL,
        findings json,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX reviews_by_game ON reviews ("gameId", "gameVersion");
      CREATE INDEX reviews_by_age ON reviews ("createdAt");
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`DELETE FROM jobs WHERE name = 'review'; DROP TABLE reviews`);
  }
}
