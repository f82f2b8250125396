import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Bans, locked names, self-service as a site's choice, keys that outlast a rotation, and deletion in steps. */
export class ModeratePlayers1798200050000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE sites
        ADD "selfService" boolean NOT NULL DEFAULT true,
        ADD "hashKey" text NOT NULL DEFAULT gen_random_uuid()::text || gen_random_uuid()::text;
      ALTER TABLE sites ALTER "hashKey" DROP DEFAULT;

      CREATE TABLE retired_keys (
        hash text PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT retired_keys_site REFERENCES sites,
        kind text NOT NULL,
        "expiresAt" timestamptz NOT NULL
      );

      ALTER TABLE players
        ADD banned boolean NOT NULL DEFAULT false,
        ADD "nameLocked" boolean NOT NULL DEFAULT false,
        ADD erased boolean NOT NULL DEFAULT false;
      CREATE INDEX players_by_kind ON players ("siteId", kind, "createdAt", id);
      CREATE INDEX players_banned ON players ("siteId", kind, "createdAt", id) WHERE banned;
      CREATE INDEX players_erased ON players (id) WHERE erased;

      CREATE TABLE kept_bans ("externalIdHash" text PRIMARY KEY);

      ALTER TABLE tokens ADD "issuedToGuest" boolean NOT NULL DEFAULT false;
      UPDATE tokens SET "issuedToGuest" = true WHERE "playerId" IN (SELECT id FROM players WHERE kind = 'guest');
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.1.0, restore the backup made before the upgrade.');
  }
}
