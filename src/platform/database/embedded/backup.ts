// A dump is pg_dump's schema around rows that are written here. PGlite's pg_dump would hold every row in
// memory, and deletes any line of a user's text that begins with \restrict.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, open, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { revokeAutomaticGrants } from '../privileges.js';
import { publish } from './files.js';
import { ownerSocketPath } from './lock.js';
import { SCHEMA_QUERY } from './messages.js';
import { joinEmbeddedDatabase } from './open.js';

// The file is one transaction, so psql too loads all of it or nothing.
const HEADER = '-- Castellan database dump\nBEGIN;\n';
const FOOTER = '\nCOMMIT;\n-- End of Castellan database dump\n';
/** Between these two lines, each line is one statement. */
const ROWS_START = '-- Castellan: rows begin';
const ROWS_END = '-- Castellan: rows end';
const ROWS_PER_INSERT = 200;

const TABLES = `
  SELECT relname, quote_ident(relname) AS name, array_agg(quote_ident(attname) ORDER BY attnum) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname ORDER BY relname`;

const SEQUENCES = `
  SELECT quote_ident(sequencename) AS name FROM pg_sequences WHERE schemaname = 'public' ORDER BY 1`;

/** Writes the `public` schema and its rows, as of one moment, to a plain SQL file that names no schema. */
export async function dumpEmbeddedDatabase(dataDir: string, file: string): Promise<void> {
  if (!existsSync(join(dataDir, 'postgres')) && !ownerSocketPath(dataDir)) {
    throw new Error(`There is no embedded database in ${resolve(dataDir)} to dump.`);
  }
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    const output = await open(draft, 'wx', 0o600);
    await withClient(dataDir, async (client) => {
      for await (const text of dumpText(client)) await output.appendFile(text);
    }).finally(() => output.close());
    await publish(draft, file);
  } catch (cause) {
    await rm(draft, { force: true });
    throw new Error(`Cannot dump to ${file}: ${(cause as Error).message}`, { cause });
  }
}

/** Loads a dump into a database that has no tables yet: all of it, or nothing. */
export async function restoreEmbeddedDatabase(dataDir: string, file: string): Promise<void> {
  let input: FileHandle | undefined;
  try {
    const dump = (input = await open(file));
    await checkComplete(dump);
    await withClient(dataDir, async (client) => {
      await client.query('BEGIN');
      const tables = await client.query(`SELECT FROM pg_tables WHERE schemaname = 'public'`);
      if (tables.rowCount) {
        throw new Error(`the database in ${resolve(dataDir)} already has tables. Choose a new DATA_DIR.`);
      }
      for await (const sql of statementsIn(dump)) await client.query(sql);
      // The dump's SETs would otherwise outlive it, in the session that every client shares.
      await client.query('RESET ALL; ANALYZE; COMMIT');
    });
  } catch (cause) {
    throw new Error(`Cannot restore ${file}: ${(cause as Error).message}`, { cause });
  } finally {
    await input?.close();
  }
}

/** A transaction that `use` leaves open is rolled back. */
async function withClient(dataDir: string, use: (client: pg.Client) => Promise<void>): Promise<void> {
  const database = await joinEmbeddedDatabase(dataDir);
  // A lost connection also fails the next query, which is where it is reported.
  const client = new pg.Client(database.connection).on('error', () => {});
  try {
    await client.connect();
    await use(client);
  } finally {
    await client.end();
    await database.close();
  }
}

async function* dumpText(client: pg.Client): AsyncGenerator<string> {
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  yield `${HEADER}${await schemaSection(client, 'pre-data')}\n${ROWS_START}\n`;
  // pg_dump has emptied it.
  await client.query('SET LOCAL search_path = public');
  const { rows: tables } = await client.query<{ relname: string; name: string; columns: string[] }>(TABLES);
  for (const { name, columns } of tables) yield* insertsFor(client, name, columns);
  for (const { name } of (await client.query<{ name: string }>(SEQUENCES)).rows) {
    const { rows } = await client.query<{ last_value: string; is_called: boolean }>(`TABLE ${name}`);
    yield `SELECT pg_catalog.setval(${literal(name)}, ${rows[0].last_value}, ${rows[0].is_called});\n`;
  }
  yield `${ROWS_END}\n${await schemaSection(client, 'post-data')}`;
  yield revokeAutomaticGrants(tables.map(({ relname }) => relname)) + FOOTER;
}

async function schemaSection(client: pg.Client, section: string): Promise<string> {
  const { rows } = await client.query<{ text: string; failure?: string }>(SCHEMA_QUERY + section);
  if (rows[0].failure) throw new Error(rows[0].failure);
  // Without the schema's name, the tables are loaded into the first schema of the loader's search path.
  return rows[0].text
    .replace(/^SELECT pg_catalog.set_config\('search_path'.*\n/m, '')
    .replace(/\bpublic\./g, '');
}

async function* insertsFor(client: pg.Client, table: string, columns: string[]): AsyncGenerator<string> {
  await client.query(`DECLARE dumped NO SCROLL CURSOR FOR SELECT ${columns.join(', ')} FROM ONLY ${table}`);
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({
      text: `FETCH ${ROWS_PER_INSERT} FROM dumped`,
      rowMode: 'array',
      // Postgres's own text for each value is what it reads back exactly.
      types: { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig,
    });
    if (rows.length === 0) break;
    const values = rows.map((row) => `(${row.map(literal).join(', ')})`).join(', ');
    yield `INSERT INTO ${table} (${columns.join(', ')}) OVERRIDING SYSTEM VALUE VALUES ${values};\n`;
  }
  await client.query('CLOSE dumped');
}

/** An SQL literal that stays on one line. */
function literal(text: string | null): string {
  if (text === null) return 'NULL';
  const escapes: Record<string, string> = { "'": "''", '\\': '\\\\', '\n': '\\n', '\r': '\\r' };
  const escaped = text.replace(/['\\\n\r\u2028\u2029]/g, (character) => {
    return escapes[character] ?? `\\u${character.charCodeAt(0).toString(16)}`;
  });
  return escaped.includes('\\') ? `E'${escaped}'` : `'${escaped}'`;
}

async function checkComplete(dump: FileHandle): Promise<void> {
  const holds = async (text: string, position: number): Promise<boolean> => {
    const { buffer } = await dump.read(Buffer.alloc(text.length), 0, text.length, Math.max(0, position));
    return buffer.toString() === text;
  };
  const { size } = await dump.stat();
  if (!(await holds(HEADER, 0))) throw new Error('it is not a file that `castellan dump` wrote.');
  if (!(await holds(FOOTER, size - FOOTER.length))) throw new Error('it is cut short.');
}

/** The SQL between the header and the footer, in pieces small enough to send. */
async function* statementsIn(dump: FileHandle): AsyncGenerator<string> {
  const end = (await dump.stat()).size - FOOTER.length;
  let pending: string[] = [];
  let inRows = false;
  for await (const line of dump.readLines({ start: HEADER.length, end, autoClose: false })) {
    pending.push(line);
    if (line === ROWS_START || line === ROWS_END) inRows = line === ROWS_START;
    if (!inRows) continue;
    yield pending.join('\n');
    pending = [];
  }
  yield pending.join('\n');
}
