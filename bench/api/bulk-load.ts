import type { Rig } from './rig.js';

const INDEXES = `
  SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
  FROM pg_index WHERE indrelid = $1::regclass AND NOT indisprimary`;

/** Fills a table without checking its foreign keys, and builds its indexes afterwards, which is much quicker. */
export async function bulkLoad(
  { sql }: Rig,
  table: string,
  insert: string,
  values: unknown[] = [],
): Promise<void> {
  const { rows: indexes } = await sql.query<{ name: string; definition: string }>(INDEXES, [table]);
  await sql.query(`
    BEGIN; SET LOCAL session_replication_role = replica; SET LOCAL work_mem = '128MB'; SET LOCAL maintenance_work_mem = '256MB'`);
  for (const { name } of indexes) await sql.query(`DROP INDEX ${name}`);
  await sql.query(insert, values);
  for (const { definition } of indexes) await sql.query(definition);
  await sql.query(`COMMIT; ANALYZE ${table}`);
}
