import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Counts the numbered deals of `table`, which are alike within each group. */
const countAll = (table: string): string => `
  add_to_deal_counts(variant, min(number), verdict, difficulty, "solutionLength", count(*)::int)
  FROM ${table} WHERE number IS NOT NULL GROUP BY variant, number >> 14, verdict, difficulty, "solutionLength"`;

const countOne = (row: string, amount: number): string => `
  IF ${row}.number IS NOT NULL THEN
    PERFORM add_to_deal_counts(${row}.variant, ${row}.number, ${row}.verdict, ${row}.difficulty, ${row}."solutionLength", ${amount});
  END IF`;

const listed = (row: string): string =>
  `(${row}.number, ${row}.verdict, ${row}.difficulty, ${row}."solutionLength")`;

/** Lists and counts deals at a cost that does not grow with their number. `DealCountEntity` describes the table. */
export class CountDeals1798200300002 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX deals_by_length ON deals (variant, "solutionLength", difficulty, number)
        WHERE number IS NOT NULL AND "solutionLength" IS NOT NULL;

      CREATE TABLE deal_counts (
        id uuid PRIMARY KEY,
        scale smallint NOT NULL,
        block integer NOT NULL,
        variant text NOT NULL,
        verdict text NOT NULL,
        difficulty text NOT NULL,
        "solutionLength" integer NOT NULL,
        count integer NOT NULL
      ) WITH (fillfactor = 90);
      CREATE INDEX deal_counts_by_block ON deal_counts (scale, block, variant, verdict, difficulty, "solutionLength");

      -- It adds to a row that no other transaction holds, or else starts one, so it never waits.
      CREATE FUNCTION add_to_deal_counts(
        of_variant text, of_number integer, of_verdict text, of_difficulty text, of_length integer, amount integer
      ) RETURNS void LANGUAGE plpgsql AS $$
      DECLARE bits integer;
      BEGIN
        of_verdict := coalesce(of_verdict, '');
        of_difficulty := coalesce(of_difficulty, '');
        of_length := coalesce(of_length, -1);
        FOREACH bits IN ARRAY ARRAY[31, 26, 14] LOOP
          UPDATE deal_counts SET count = count + amount WHERE id = (
            SELECT id FROM deal_counts
            WHERE (scale, block, variant, verdict, difficulty, "solutionLength")
              = (bits, of_number >> bits, of_variant, of_verdict, of_difficulty, of_length)
            LIMIT 1 FOR UPDATE SKIP LOCKED
          );
          IF NOT FOUND THEN
            INSERT INTO deal_counts
            VALUES (gen_random_uuid(), bits, of_number >> bits, of_variant, of_verdict, of_difficulty, of_length, amount);
          END IF;
        END LOOP;
      -- A plan that was made while the table was empty would go on reading all of it.
      END $$ SET enable_seqscan = off;

      CREATE FUNCTION count_new_deals() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN PERFORM ${countAll('new_deals')}; RETURN NULL; END $$;

      CREATE FUNCTION recount_deal() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN ${countOne('OLD', -1)}; ${countOne('NEW', 1)}; RETURN NULL; END $$;

      CREATE TRIGGER count_inserts AFTER INSERT ON deals REFERENCING NEW TABLE AS new_deals
        EXECUTE FUNCTION count_new_deals();
      CREATE TRIGGER count_updates AFTER UPDATE ON deals FOR EACH ROW
        WHEN (${listed('OLD')} IS DISTINCT FROM ${listed('NEW')}) EXECUTE FUNCTION recount_deal();
      CREATE TRIGGER count_deletes AFTER DELETE ON deals FOR EACH ROW EXECUTE FUNCTION recount_deal();

      INSERT INTO deal_counts
      SELECT gen_random_uuid(), scale, number >> scale, variant, coalesce(verdict, ''), coalesce(difficulty, ''),
        coalesce("solutionLength", -1), count(*)
      FROM deals, unnest(ARRAY[31, 26, 14]) scale WHERE number IS NOT NULL
      GROUP BY scale, number >> scale, variant, verdict, difficulty, "solutionLength";
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP FUNCTION count_new_deals, recount_deal, add_to_deal_counts CASCADE;
      DROP TABLE deal_counts;
      DROP INDEX deals_by_length;
    `);
  }
}
