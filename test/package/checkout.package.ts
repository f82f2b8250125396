// `npm run test:package`: what a developer or a host does with a fresh clone. The cases run in order.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually } from '../support/processes.js';

jest.setTimeout(600_000);
const cwd = mkdtempSync(join(tmpdir(), 'castellan-clone-'));
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config)|NODE_ENV|DATA)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PORT: '0',
  DEAL_POOL_SIZE: '0',
  npm_config_prefer_offline: 'true',
};
const run = (program, ...args) => promisify(execFile)(program, args, { cwd, env });
const started = [];

/** `closed` resolves when every process that shares npm's output has ended. */
function startNpm(...args) {
  const npm = spawn('npm', args, { cwd, env, detached: true });
  const script = { npm, output: '', closed: once(npm, 'close') };
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (chunk) => (script.output += chunk));
  started.push(script);
  return script;
}

function printed(script, pattern) {
  const read = () => {
    if (script.npm.exitCode !== null) throw new Error(`npm ended early:\n${script.output}`);
    return pattern.exec(script.output);
  };
  return eventually(read, { attempts: 5000 });
}

async function expectToServeAndStop(stop) {
  const script = startNpm('start');
  const [, url] = await printed(script, /is ready at ([^"]+)/);
  expect(await (await fetch(`${url}/embed.js`)).text()).toContain('customElements');
  stop(script.npm);
  await script.closed;
  expect(script.output).toContain('"Stopped"');
}

beforeAll(() => {
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of String(files).split('\0').filter(existsSync)) cpSync(path, join(cwd, path));
});
afterAll(() => {
  for (const { npm } of started) if (npm.stdout.readable) process.kill(-npm.pid, 'SIGKILL');
  rmSync(cwd, { recursive: true });
});

test('`npm start` installs, builds, serves, and stops cleanly when npm gets SIGTERM', () =>
  expectToServeAndStop((npm) => npm.kill('SIGTERM')));

test('`nest build` writes a server that runs', async () => {
  rmSync(join(cwd, 'dist/src'), { recursive: true });
  await run('npx', 'nest', 'build');
  expect((await run('node', 'dist/src/cli/main.js', 'sites', 'list')).stdout).toContain('Origins');
});

test('`npm run start:dev` restarts on a change', async () => {
  const script = startNpm('run', 'start:dev');
  await printed(script, /is ready at/);
  const path = join(cwd, 'src/cli/serve.ts');
  writeFileSync(path, readFileSync(path, 'utf8').replace('Castellan is ready', 'The change is ready'));
  const [, url] = await printed(script, /The change is ready at ([^"]+)/);
  expect((await fetch(`${url}/health/ready`)).status).toBe(200);
  process.kill(-Number(script.npm.pid), 'SIGINT');
  await script.closed;
});

test('after a build, `npm ci --omit=dev` is enough for `npm start`, which Ctrl-C stops cleanly', async () => {
  await run('npm', 'run', 'build');
  await run('npm', 'ci', '--omit=dev', '--engine-strict', '--no-audit');
  await expectToServeAndStop((npm) => process.kill(-npm.pid, 'SIGINT'));
  expect(existsSync(join(cwd, 'node_modules/jest'))).toBe(false);
});
