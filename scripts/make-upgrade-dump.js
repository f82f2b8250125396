// Plays a little of everything and dumps it, for test/operations/upgrade.slow.ts.
// Run it after a build, once for each release, and again if a migration that is not yet released is edited.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAIN, playHistory } from './play-history.js';

const name = JSON.parse(readFileSync('package.json', 'utf8')).version;
const target = `test/fixtures/upgrade/${name}`;
const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'castellan-')) };
try {
  writeFileSync(`${target}.json`, `${JSON.stringify(await playHistory(env))}\n`);
  rmSync(`${target}.sql`, { force: true });
  execFileSync(process.execPath, [MAIN, 'dump', `${target}.sql`], { env });
} finally {
  rmSync(env.DATA_DIR, { recursive: true });
}
console.log(`Wrote ${target}.sql and ${target}.json.`);
