import type { PGlite } from '@electric-sql/pglite';

/**
 * One section of pg_dump's text for the `public` schema. The caller must be in a repeatable-read transaction:
 * pg_dump carries on in it, and rolling it back undoes the settings that pg_dump changes.
 */
export async function dumpSchema(pglite: PGlite, section: string): Promise<string> {
  const { pgDump } = await import('@electric-sql/pglite-tools/pg_dump');
  // Asking for `public` by name would add a CREATE SCHEMA that fails wherever it is restored.
  const others = await pglite.query<{ name: string }>(
    `SELECT quote_ident(nspname) AS name FROM pg_namespace WHERE nspname <> 'public'`,
  );
  const exclusions = others.rows.map(({ name }) => `--exclude-schema=${name}`);
  const args = [`--section=${section}`, '--no-owner', '--no-privileges', ...exclusions];
  const text = await (await pgDump({ pg: sparingPreparedStatements(pglite), args })).text();
  // Postgres 16 and older do not know this setting.
  return text.replace('SET transaction_timeout = 0;\n', '');
}

/** pgDump tidies up with DEALLOCATE ALL, which would take every client's prepared statements too. */
function sparingPreparedStatements(pglite: PGlite): PGlite {
  const deallocateOwn = `DO $$ DECLARE statement text; BEGIN
    FOR statement IN SELECT name FROM pg_prepared_statements WHERE from_sql LOOP
      EXECUTE format('DEALLOCATE %I', statement);
    END LOOP; END $$`;
  const standIn: Pick<PGlite, 'Module' | 'query' | 'exec' | 'execProtocolRawStream'> = {
    Module: pglite.Module,
    query: pglite.query.bind(pglite),
    exec: (sql) => pglite.exec(sql === 'DEALLOCATE ALL' ? deallocateOwn : sql),
    execProtocolRawStream: pglite.execProtocolRawStream.bind(pglite),
  };
  return standIn as PGlite;
}
