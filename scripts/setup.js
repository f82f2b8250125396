// Installs and builds whatever is missing or stale, so that a fresh clone needs nothing but Node.
// Usage: node scripts/setup.js [--force] [STEP…]
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { sourceFiles } from './files.js';

const SDK_TYPES = 'client/sdk/schema.ts';
const STAMPS = 'dist/.stamps';

/** In order. A step runs again when the content of its inputs changes, or its output is missing. */
const STEPS = {
  server: {
    script: 'scripts/build-server.js',
    // `nest build` writes the same files, and leaves the last of these inputs behind.
    inputs: ['src', 'migrations', 'bench', '.swcrc', 'dist/.tsbuildinfo'],
    output: 'dist/src/cli/main.js',
  },
  pages: {
    script: 'scripts/build-client.js',
    inputs: ['client', 'src/core', 'scripts/bundling.js'],
    output: 'dist/public/embed.js',
  },
  explorer: {
    script: 'scripts/build-explorer.js',
    inputs: ['client/explorer', 'scripts/bundling.js'],
    output: 'dist/public/explorer.js',
  },
  desk: {
    script: 'scripts/build-desk.js',
    inputs: [
      'client/desk',
      'client/common',
      'client/sdk',
      'client/widget/state/rules.ts',
      'src/core',
      'scripts/bundling.js',
    ],
    output: 'dist/public/desk.js',
  },
  'sdk-types': { script: 'scripts/generate-sdk.js', inputs: ['openapi.yaml'], output: SDK_TYPES },
  sdk: {
    script: 'scripts/build-sdk.js',
    inputs: ['client/sdk'],
    output: 'dist/client/sdk/index.js',
  },
};

/** @type {(step: { script: string, inputs: string[] }) => string} */
function fingerprint({ script, inputs }) {
  const hash = createHash('sha256');
  for (const path of ['package-lock.json', script, ...inputs].flatMap(sourceFiles)) {
    if (path !== SDK_TYPES) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** @type {(name: string) => boolean} */
function isStale(name) {
  const stamp = `${STAMPS}/${name}`;
  if (!existsSync(stamp) || !existsSync(STEPS[name].output)) return true;
  return readFileSync(stamp, 'utf8') !== fingerprint(STEPS[name]);
}

/** @type {(command: string) => void} */
function run(command) {
  // Everything goes to stderr: stdout belongs to the command that this one precedes.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Setup failed at: ${command}`);
  process.exit(status ?? 1);
}

/** @type {(path: string) => number} */
const lastModified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { values, positionals } = parseArgs({
  options: { force: { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = positionals.length > 0 ? positionals : Object.keys(STEPS);
const stale = wanted.filter((name) => values.force || isStale(name));

const event = process.env.npm_lifecycle_event;
const hasDevTools = existsSync('node_modules/@swc/core');
if (event === 'prepare' && !hasDevTools && !process.env.npm_command?.match(/^(pack|publish)$/)) {
  // This is `npm ci --omit=dev`, which must leave the tools out.
  if (stale.length > 0)
    console.error('Not built, because the tools are left out. `npm run build` adds them.');
  process.exit(0);
}

const needsDevTools = stale.length > 0 || event !== 'prestart';
const isOutdated =
  event !== 'prepare' && lastModified('node_modules/.package-lock.json') < lastModified('package-lock.json');
if (isOutdated || (needsDevTools && !hasDevTools)) {
  console.error('Installing packages…');
  run('npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}

if (stale.length > 0) console.error(`Building ${stale.join(', ')}…`);
for (const name of stale) {
  const inputs = fingerprint(STEPS[name]);
  run(`node ${STEPS[name].script}`);
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(`${STAMPS}/${name}`, inputs);
}
