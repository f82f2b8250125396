// Plays a little of everything and dumps it, for test/operations/upgrade.slow.ts.
// Run it after a build, once for each release, and again if a migration that is not yet released is edited.
// Usage: node scripts/make-upgrade-dump.js [BUILT_CHECKOUT]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playHistory } from './play-history.js';

const [root = '.'] = process.argv.slice(2);
const name = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version;
const target = `test/fixtures/upgrade/${name}`;
const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'castellan-')) };
try {
  writeFileSync(`${target}.json`, `${JSON.stringify(await playHistory(root, env))}\n`);
  rmSync(`${target}.sql`, { force: true });
  execFileSync(process.execPath, [join(root, 'dist/src/cli/main.js'), 'dump', `${target}.sql`], { env });
} finally {
  rmSync(env.DATA_DIR, { recursive: true });
}
console.log(`Wrote ${target}.sql and ${target}.json.`);
