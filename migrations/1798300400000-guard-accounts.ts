import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Locked names that outlive a deletion, the networks that an account is used from, and counts that name nobody. */
export class GuardAccounts1798300400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE kept_bans RENAME TO kept_sanctions;
      ALTER TABLE kept_sanctions RENAME CONSTRAINT kept_bans_pkey TO kept_sanctions_pkey;
      ALTER TABLE kept_sanctions
        ADD banned boolean NOT NULL DEFAULT true,
        ADD "nameLocked" boolean NOT NULL DEFAULT false;
      ALTER TABLE kept_sanctions ALTER banned DROP DEFAULT, ALTER "nameLocked" DROP DEFAULT;

      ALTER TABLE players ADD "knownNetworks" text[] NOT NULL DEFAULT '{}';

      ALTER TABLE counted_players RENAME "playerId" TO "playerHash";
      ALTER TABLE counted_players ALTER "playerHash" TYPE text
        USING translate(encode(sha256("playerHash"::text::bytea), 'base64'), '+/=', '-_');

      -- 0.1.0 did not mark a guest's token, so any token of an account with no marked one may be that.
      UPDATE tokens SET "issuedToGuest" = true WHERE "playerId" IN (
        SELECT id FROM players p
        WHERE username IS NOT NULL AND NOT EXISTS (SELECT FROM tokens WHERE "playerId" = p.id AND "issuedToGuest"));
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
