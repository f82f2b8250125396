// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['src', 'migrations', 'client', 'bench', 'scripts', 'tsconfig.json', 'package-lock.json'];
const BUILD_STAMP = 'dist/.built';

/** @type {(path: string) => number} */
function lastModified(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((child) => lastModified(join(path, child))));
}

/** @type {(command: string) => void} */
function run(command) {
  // Everything goes to stderr: stdout belongs to the command that this one precedes.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Setup failed at: ${command}`);
  process.exit(status ?? 1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const force = process.argv.includes('--force');

if (!force && lastModified('node_modules/.package-lock.json') < lastModified('package-lock.json')) {
  console.error('Installing packages…');
  run('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

if (force || lastModified(BUILD_STAMP) < Math.max(...SOURCES.map(lastModified))) {
  console.error('Building…');
  run('node node_modules/typescript/bin/tsc --noCheck');
  run('node scripts/build-client.js');
  run('node scripts/build-explorer.js');
  writeFileSync(BUILD_STAMP, '');
}
