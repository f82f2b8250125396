import pg from 'pg';
import { accessDatabase } from '../../src/platform/database/database.js';
import { readSettings } from '../../src/platform/settings.js';

/** One statement on the database that `env` names, whether or not a process has it open. */
export async function query(env, text, parameters?) {
  const access = await accessDatabase(readSettings(env), 'join');
  const client = new pg.Client(access.connection).on('error', () => {});
  try {
    await client.connect();
    return (await client.query(text, parameters)).rows;
  } finally {
    await client.end();
    await access.close();
  }
}
