// Rewrites openapi.yaml and schema.graphql from the built code, and prints the SQL of any migration that is missing.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { readSettings } from '../dist/src/platform/settings.js';
import { contractFiles, pendingSchemaChanges } from '../dist/src/server/contract.js';
import { startServer } from '../dist/src/server/server.js';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'castellan-generate-'));
const settings = readSettings({ DATA_DIR, PORT: '0', LOG_LEVEL: 'silent' });
const server = await startServer({ settings, api: true, worker: false });
try {
  for (const [name, text] of Object.entries(contractFiles(server.app))) writeFileSync(name, text);
  const changes = await pendingSchemaChanges(server.app.get(DataSource));
  if (changes.length > 0) console.log(`The entities need a migration that runs:\n\n${changes.join(';\n')};`);
} finally {
  await server.stop();
  rmSync(DATA_DIR, { recursive: true });
}
