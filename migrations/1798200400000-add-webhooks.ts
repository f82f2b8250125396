import type { MigrationInterface, QueryRunner } from 'typeorm';

export class AddWebhooks1798200400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE webhooks (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT webhooks_site REFERENCES sites,
        url text NOT NULL,
        events text[] NOT NULL,
        secret text NOT NULL,
        enabled boolean NOT NULL,
        "createdAt" timestamptz NOT NULL
      );
      CREATE INDEX webhooks_by_site ON webhooks ("siteId");

      CREATE TABLE webhook_deliveries (
        id uuid PRIMARY KEY,
        number bigint GENERATED ALWAYS AS IDENTITY,
        "webhookId" uuid NOT NULL CONSTRAINT webhook_deliveries_webhook REFERENCES webhooks ON DELETE CASCADE,
        type text NOT NULL,
        body text NOT NULL,
        "playerId" uuid,
        status text NOT NULL,
        attempts integer NOT NULL,
        "responseStatus" integer,
        error text,
        "createdAt" timestamptz NOT NULL,
        "lastAttemptAt" timestamptz
      );
      CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries ("webhookId", number);
      CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries ("createdAt");
      CREATE INDEX webhook_deliveries_by_player ON webhook_deliveries ("playerId") WHERE "playerId" IS NOT NULL;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_deliveries, webhooks');
  }
}
