// Creating and migrating a database takes seconds and copying one does not, so suites copy a template.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import pg from 'pg';
import { castellan } from './processes.js';

const DUPLICATE_DATABASE = ['42P04', '23505'];

/** It changes with the migrations and with PGlite, so a template is made once for each state of them. */
function templateName() {
  const migrations = readdirSync('migrations', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `migrations/${name}`);
  const hash = createHash('sha256');
  for (const path of ['node_modules/@electric-sql/pglite/package.json', ...migrations.sort()]) {
    hash.update(readFileSync(path));
  }
  return `castellan_template_${hash.digest('hex').slice(0, 12)}`;
}

async function migrate(env) {
  const { code, stderr } = await castellan(['migrate'], env);
  if (code !== 0) throw new Error(`The template could not be migrated: ${stderr}`);
}

export const uniqueDatabaseName = () => `test_${randomUUID().replaceAll('-', '')}`;

export async function onServer(statement, parameters?) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  return (await client.query(statement, parameters).finally(() => client.end())).rows;
}

/** The path of a migrated DATA_DIR. It is drafted under another name, because workers may race to make it. */
export async function embeddedTemplate(): Promise<string> {
  const template = resolve('node_modules/.cache/castellan', templateName());
  if (existsSync(template)) return template;
  const draft = `${template}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  try {
    await migrate({ DATA_DIR: draft });
    if (!existsSync(template)) renameSync(draft, template);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return template;
}

/** The name of a migrated database on the server of TEST_DATABASE_URL, where it stays for later runs. */
export async function serverTemplate(): Promise<string> {
  const template = templateName();
  if ((await onServer('SELECT FROM pg_database WHERE datname = $1', [template])).length > 0) return template;
  const draft = uniqueDatabaseName();
  await onServer(`CREATE DATABASE ${draft}`);
  try {
    await migrate({ DATABASE_URL: new URL(draft, process.env.TEST_DATABASE_URL).href });
    await onServer(`ALTER DATABASE ${draft} RENAME TO ${template}`);
  } catch (error) {
    await onServer(`DROP DATABASE ${draft} WITH (FORCE)`);
    if (!DUPLICATE_DATABASE.includes(error.code)) throw error;
  }
  return template;
}
