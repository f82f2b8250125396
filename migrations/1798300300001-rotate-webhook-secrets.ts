import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Also lets a webhook be deleted before its deliveries, and takes deleted players' ids out of delivered events. */
export class RotateWebhookSecrets1798300300001 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhooks ADD "previousSecret" text, ADD "previousSecretUntil" timestamptz;
      ALTER TABLE webhook_deliveries
        DROP CONSTRAINT webhook_deliveries_webhook, ADD "playerErased" boolean NOT NULL DEFAULT false;

      UPDATE webhook_deliveries SET "playerErased" = true,
        body = CASE status WHEN 'delivered' THEN jsonb_set(body::jsonb, '{data,externalId}', 'null')::text ELSE body END
      WHERE type = 'player.deleted'
        OR "playerId" IS NOT NULL AND NOT EXISTS (SELECT FROM players WHERE id = "playerId" AND NOT erased);
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
