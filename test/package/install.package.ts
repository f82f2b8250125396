// `npm run test:package`: installs the tarball, or PACKAGE_SOURCE (such as a git URL), in an empty folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

const folder = mkdtempSync(join(tmpdir(), 'castellan-package-'));
const bin = join(folder, 'node_modules/.bin/castellan');
let server, url;

async function run(program, args, cwd = folder) {
  // No command may reach a database that the shell happens to name.
  const env = { ...process.env, DATABASE_URL: '', DATA_DIR: '', SCARF_ANALYTICS: 'false' };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

async function pack() {
  const output = await run('npm', ['pack', '--silent', '--pack-destination', folder], process.cwd());
  return `./${output.trim()}`;
}

beforeAll(async () => {
  const source = process.env.PACKAGE_SOURCE ?? (await pack());
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source]);

  server = spawn(bin, ['serve'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', DEAL_POOL_SIZE: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  url = await new Promise((resolve, reject) => {
    server
      .on('error', reject)
      .on('exit', (code) => reject(new Error(`castellan serve exited with ${code}.`)));
    createInterface(server.stdout).on(
      'line',
      (line) => line.includes(' is ready') && resolve(JSON.parse(line).url),
    );
  });
}, 600_000);

afterAll(async () => {
  if (server?.kill('SIGKILL')) await once(server, 'exit');
  rmSync(folder, { recursive: true });
});

it('holds no tests, benchmarks, sources or source maps', () => {
  const files = readdirSync(join(folder, 'node_modules/castellan'), { recursive: true }) as string[];
  const own = files.filter((path) => !path.startsWith('node_modules'));
  expect(own).toEqual(expect.arrayContaining(['openapi.yaml', 'schema.graphql', 'CHANGELOG.md']));
  const unwanted = /^(dist\/)?(test|bench|scripts|data)\b|\.spec\.|\.map$|(?<!\.d)\.ts$|tsbuildinfo/;
  expect(own.filter((path) => unwanted.test(path))).toEqual([]);
});

it('wins a game by hints', async () => {
  const script = `
    import { CastellanClient } from '${resolve('dist/client/sdk/index.js')}';
    const castellan = new CastellanClient({ baseUrl: '${url}' });
    const player = castellan.withToken((await castellan.createPlayer()).token);
    let game = await player.createGame({ variant: 'fastness', number: 1 });
    while (game.status === 'playing') game = await player.playMove(game.id, (await player.hint(game.id)).move);
    console.log(game.status);`;
  expect(await run(process.execPath, ['--input-type=module', '--eval', script])).toBe('won\n');
});

it('serves the widget, the desk and the spec', async () => {
  expect(await (await fetch(`${url}/desk.js`)).text()).toContain('The puzzles desk');
  expect(await (await fetch(`${url}/embed.js`)).text()).toContain('customElements');
  expect(await (await fetch(`${url}/openapi.yaml`)).text()).toContain('/v1/games/{id}/hints');
});

it.each(['/', '/graphql', '/docs'])('serves %s with its scripts and styles', async (path) => {
  const page = await fetch(url + path, { headers: { accept: 'text/html' } });
  const links = [...(await page.text()).matchAll(/(?:src|href)=["']([^"']+\.(?:js|css))["']/g)];
  expect(links.length).toBeGreaterThan(1);
  for (const [, link] of links) {
    const address = new URL(link, page.url);
    expect(address.origin).toBe(url);
    const response = await fetch(address);
    expect([link, response.status, (await response.text()).length > 0]).toEqual([link, 200, true]);
  }
});

it('runs its other commands beside the server', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await run(bin, ['--version'])).toBe(`${version}\n`);
  expect(await run(bin, ['solve', '--variant', 'fastness', '--deals', '1', '--json'])).toContain(
    '"winnable"',
  );
  await run(bin, ['dump', 'backup.sql']);
  expect(readFileSync(join(folder, 'backup.sql'), 'utf8')).toContain('INSERT INTO games');
});
