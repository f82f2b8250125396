// examples/react, built from the packed castellan-client, on a server that admits only its site.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CastellanClient } from '../../client/sdk/index.js';
import { packClient } from '../support/client-package.js';
import { castellan, startProcess } from '../support/processes.js';
import { embeddedTemplate } from '../support/templates.js';
import { expect, test } from './fixtures.js';
import { GamePage } from './game-page.js';

let folder, server, example, origin, site;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return String(port);
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), 'castellan-example-'));
  const cwd = join(folder, 'site');
  cpSync('examples/react', cwd, { recursive: true, filter: (path) => !path.includes('node_modules') });
  const npm = (...args: string[]) => execFileSync('npm', args, { cwd, stdio: ['ignore', 2, 2] });
  npm('pkg', 'set', `dependencies.castellan-client=file:${packClient(folder)}`);
  npm('install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error');
  npm('run', '--silent', 'build');

  const env = { PORT: '0', DATA_DIR: join(folder, 'data'), ALLOW_KEYLESS: 'false', DEAL_POOL_SIZE: '0' };
  cpSync(await embeddedTemplate(), env.DATA_DIR, { recursive: true });
  server = await startProcess(['serve'], env);
  const PORT = await freePort();
  origin = `http://127.0.0.1:${PORT}`;
  const keys = JSON.parse(
    (await castellan(['sites', 'create', 'Example', '--origin', origin, '--json'], env)).stdout,
  );
  site = new CastellanClient({ baseUrl: server.url, apiKey: keys.secretKey });
  const settings = {
    PORT,
    CASTELLAN_URL: server.url,
    PUBLISHABLE_KEY: keys.publishableKey,
    SECRET_KEY: keys.secretKey,
  };
  example = spawn(process.execPath, ['server.js'], {
    cwd,
    env: settings,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(example.stdout, 'data');
});

test.afterAll(async () => {
  example?.kill();
  await server?.kill();
  rmSync(folder, { recursive: true });
});

async function win(game: GamePage) {
  const { dealId } = await (await game.ready()).game();
  await site.analyseDeal(dealId, { wait: 25 });
  await game.play((await site.getSolution(dealId)).moves);
}

test("the React page signs its user in, and the site's server confirms their win", async ({ page }) => {
  expect((await fetch(`${server.url}/v1/variants`)).status).toBe(401);
  await page.goto(origin);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hello, Example user');
  await win(new GamePage(page));
  await expect(page.locator('#result')).toContainText('Our server has confirmed your win in');

  await page.getByLabel('Play the daily board').check();
  await expect(page.locator('castellan-leaderboard')).toContainText('No ranked wins');
});

test('the iframe page does the same', async ({ page }) => {
  await page.goto(`${origin}/iframe`);
  await win(
    Object.assign(new GamePage(page), { element: page.frameLocator('iframe').locator('castellan-game') }),
  );
  await expect(page.locator('#result')).toHaveText('Our server has confirmed your win.');
});
