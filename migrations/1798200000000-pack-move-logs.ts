import type { MigrationInterface, QueryRunner } from 'typeorm';

const pileCode = (column: string): string => `
  CASE split_part(m."${column}", '-', 1) WHEN 'foundation' THEN 0
    WHEN 'column' THEN split_part(m."${column}", '-', 2)::int ELSE 16 + split_part(m."${column}", '-', 2)::int END`;

const CARD_CODE = `(strpos('A23456789TJQK', left(m.card, 1)) - 1) * 4 + strpos('CDHS', right(m.card, 1)) - 1`;

/** The rows of `m`, in the order of `m.ply`, at three bytes a move. */
const PACKED = `coalesce(string_agg(substring(int4send(
  (${CARD_CODE}) * 32768 + ${pileCode('from')} * 1024 + ${pileCode('to')} * 32 + m.count * 2 + m.automatic::int
) FROM 2), '' ORDER BY m.ply), '')`;

const LOG = `(SELECT ${PACKED} FROM game_moves m WHERE m."gameId" = g.id AND m.ply <= g."logLength")`;

const IS_LONG = 'g."logLength" > 250';

/** A row for each move becomes packed bytes. Games also gain auto home, voiding and the time of their last change. */
export class PackMoveLogs1798200000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE game_archives (
        "gameId" uuid PRIMARY KEY CONSTRAINT game_archives_game REFERENCES games ON DELETE CASCADE,
        "archivedMoves" bytea NOT NULL
      );
      INSERT INTO game_archives SELECT g.id, ${LOG} FROM games g WHERE ${IS_LONG};

      ALTER TABLE games RENAME "lastMoves" TO "lastMovesJson";
      ALTER TABLE games
        ADD "lineLength" integer, ADD "archivedLength" integer, ADD "updatedAt" timestamptz,
        ADD "autoHome" boolean NOT NULL DEFAULT false, ADD voided boolean NOT NULL DEFAULT false,
        ADD "lastMoves" bytea, ADD "recentMoves" bytea;

      UPDATE games g SET
        "lineLength" = CASE WHEN status = 'won' THEN "logLength" ELSE "moveCount" END,
        "archivedLength" = CASE WHEN ${IS_LONG} THEN "logLength" ELSE 0 END,
        "recentMoves" = CASE WHEN ${IS_LONG} THEN '' ELSE ${LOG} END,
        "updatedAt" = coalesce("finishedAt", "startedAt"),
        "lastMoves" = (
          SELECT ${PACKED} FROM ROWS FROM (
            json_to_recordset(g."lastMovesJson") AS (card text, "from" text, "to" text, count int, automatic boolean)
          ) WITH ORDINALITY AS m (card, "from", "to", count, automatic, ply)
        ),
        -- Dropping a column leaves its values on disk.
        "lastMovesJson" = '[]';

      ALTER TABLE games
        ALTER "lineLength" SET NOT NULL, ALTER "archivedLength" SET NOT NULL, ALTER "updatedAt" SET NOT NULL,
        ALTER "lastMoves" SET NOT NULL, ALTER "recentMoves" SET NOT NULL,
        DROP "lastMovesJson", DROP "logLength";
      DROP TABLE game_moves;
    `);
  }

  down(): Promise<void> {
    throw new Error('To go back to 0.1.0, restore the backup made before the upgrade.');
  }
}
