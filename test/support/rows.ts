/** Every row of every table that holds any of `texts`, as "table (row)". */
export async function rowsMentioning(server, texts: string[]): Promise<string[]> {
  const tables = await server.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const everyRow = tables.map(
    ({ tablename }) => `SELECT '${tablename} ' || t::text AS row FROM ${tablename} t`,
  );
  const rows = await server.sql(
    `SELECT row FROM (${everyRow.join(' UNION ALL ')}) rows WHERE row LIKE ANY ($1) ORDER BY row`,
    [texts.map((text) => `%${text}%`)],
  );
  return rows.map(({ row }) => row);
}
