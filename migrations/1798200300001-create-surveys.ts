import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateSurveys1798200300001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE surveys (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT surveys_site REFERENCES sites,
        variant text NOT NULL,
        "numberFrom" integer NOT NULL,
        "numberTo" integer NOT NULL,
        status text NOT NULL,
        winnable integer NOT NULL,
        unwinnable integer NOT NULL,
        unknown integer NOT NULL,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX surveys_by_site ON surveys ("siteId", status);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE surveys');
  }
}
