import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Trial games, the guest daily, the times of moves with their signals, and the counts behind a daily's summary. */
export class JudgeFairPlay1798300700000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE sites ADD "guestDaily" boolean NOT NULL DEFAULT false;
      CREATE INDEX attempts_unrankable ON attempts ("playerId") WHERE NOT "isRankable";

      ALTER TABLE games ADD trial boolean NOT NULL DEFAULT false, ADD "recentTimes" bytea, ADD signals text[];
      ALTER TABLE game_archives ADD "archivedTimes" bytea;
      CREATE INDEX games_with_any ON games ("siteId", "startedAt", id) WHERE signals <> '{}';
      CREATE INDEX games_with_batched ON games ("siteId", "startedAt", id) WHERE signals @> '{batched}';
      CREATE INDEX games_with_even_pace ON games ("siteId", "startedAt", id) WHERE signals @> '{even_pace}';
      CREATE INDEX games_with_solver_line ON games ("siteId", "startedAt", id) WHERE signals @> '{solver_line}';
      CREATE INDEX games_with_too_fast ON games ("siteId", "startedAt", id) WHERE signals @> '{too_fast}';

      ALTER TABLE standings ADD "isOfOneBoard" boolean NOT NULL DEFAULT false;
      UPDATE standings SET "isOfOneBoard" = true WHERE ranking ~ '^[^/]+/[0-9]{4}-[0-9]{2}-[0-9]{2}$';
      INSERT INTO standing_counts ("siteId", ranking, depth, prefix, id, players)
        SELECT "siteId", ranking, depth, ARRAY[floor(score[4] / unit)], gen_random_uuid(), count(*)
        FROM standings, (VALUES (4, 60000), (5, 1000)) units (depth, unit)
        WHERE "isOfOneBoard" AND NOT hidden GROUP BY 1, 2, 3, 4;
      INSERT INTO standing_counts ("siteId", ranking, depth, prefix, id, players)
        SELECT "siteId", variant || '/' || "dailyDate", 0, '{}', gen_random_uuid(), count(*)
        FROM attempts JOIN games ON id = "gameId"
        WHERE "isRankable" AND "dailyDate" IS NOT NULL AND NOT voided GROUP BY 1, 2;
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.2.0, restore the backup made before the upgrade.');
  }
}
