import type { MigrationInterface, QueryRunner } from 'typeorm';

export class OpenTheDesk1798300600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE restricted_keys (
        id uuid PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT restricted_keys_site REFERENCES sites,
        name text NOT NULL,
        scopes text[] NOT NULL,
        hash text NOT NULL,
        "createdAt" timestamptz NOT NULL
      );
      CREATE UNIQUE INDEX restricted_keys_by_hash ON restricted_keys (hash);
      CREATE INDEX restricted_keys_by_site ON restricted_keys ("siteId");

      CREATE TABLE audit_entries (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        "siteId" text NOT NULL CONSTRAINT audit_entries_site REFERENCES sites,
        at timestamptz NOT NULL,
        actor text NOT NULL,
        "keyId" uuid,
        action text NOT NULL,
        target text,
        "targetName" text,
        "formerName" text,
        "playerId" uuid,
        detail text,
        reason text
      );
      CREATE INDEX audit_entries_by_site ON audit_entries ("siteId", id);
      CREATE INDEX audit_entries_by_player ON audit_entries ("playerId", id) WHERE "playerId" IS NOT NULL;
      CREATE INDEX audit_entries_by_age ON audit_entries (at);

      ALTER TABLE challenges ADD description text;
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
