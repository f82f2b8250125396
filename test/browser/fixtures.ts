import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import { CastellanClient, type VariantId } from '../../client/sdk/index.js';
import { backdate } from '../support/play.js';
import { castellan } from '../support/processes.js';
import { query } from '../support/query.js';
import { GamePage } from './game-page.js';
import { type Network, startNetwork } from './network.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const EVENTS = ['start', 'move', 'change', 'hint', 'stuck', 'win', 'daily', 'error'];

/** The built `castellan serve`, on an embedded database of its own. */
interface ServerProcess {
  url: string;
  /** Runs a command of the CLI on its database, and gives what it prints with `--json`. */
  command(...args: string[]): Promise<any>;
  createSite(origin: string): Promise<{ id: string; publishableKey: string; secretKey: string }>;
}

/** Another site, on an origin of its own. */
interface Host {
  origin: string;
  /** Makes this site's page hold the embed script and `markup`. */
  publish(markup: string, headers?: Record<string, string>): void;
  /** Publishes a page, and opens it. */
  open(markup: string, headers?: Record<string, string>): Promise<GamePage>;
  /** Opens a page with one widget on the given position. */
  openBoard(text: string, variant?: VariantId, attributes?: string): Promise<GamePage>;
  /** The widget's events that reached the document, oldest first. */
  events(name: string): Promise<any[]>;
}

interface TestFixtures {
  host: Host;
  /** Stands between the page and the server, for a widget whose `server` attribute names it. */
  network: Network;
  /** A test that provokes a failed request adds the console message that it expects. Any other fails it. */
  expectedErrors: RegExp[];
}

export const test = base.extend<TestFixtures, { server: ServerProcess; api: CastellanClient }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const env = { DATA_DIR: process.env.CASTELLAN_DATA_DIR };
      const command = async (...args: string[]) =>
        JSON.parse((await castellan([...args, '--json'], env)).stdout);
      const createSite = (origin: string) => command('sites', 'create', origin, '--origin', origin);
      await use({ url: process.env.CASTELLAN_URL!, command, createSite });
    },
    { scope: 'worker' },
  ],

  api: [({ server }, use) => use(new CastellanClient({ baseUrl: server.url })), { scope: 'worker' }],

  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('request', (request) => {
        if (new URL(request.url()).hostname !== '127.0.0.1') errors.push(`Outside request: ${request.url()}`);
      });
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],

  network: async ({ server }, use) => {
    const network = await startNetwork(server.url);
    await use(network);
    network.close();
  },

  host: async ({ page, server, api }, use) => {
    let current = { markup: '', headers: {} };
    const site = createServer((request, response) => {
      if (request.url !== '/') return void response.writeHead(204).end();
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...current.headers });
      response.end(`<!doctype html><html lang="en"><title>Another site</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <script src="${server.url}/embed.js"></script><main><h1>Another site</h1>${current.markup}</main>`);
    });
    await new Promise<void>((resolve) => site.listen(0, '127.0.0.1', resolve));
    await page.addInitScript((names) => {
      const heard: unknown[] = ((window as any).heard = []);
      for (const name of names) {
        document.addEventListener(`castellan-${name}`, (event: any) =>
          heard.push({ name, id: event.target.id, ...event.detail }),
        );
      }
    }, EVENTS);

    const host: Host = {
      origin: `http://127.0.0.1:${(site.address() as AddressInfo).port}`,
      publish: (markup, headers = {}) => void (current = { markup, headers }),
      async open(markup, headers) {
        host.publish(markup, headers);
        await page.goto(host.origin);
        return new GamePage(page);
      },
      async openBoard(text, variant = 'streets-and-alleys', attributes = '') {
        const { id } = await api.createDeal({ variant, text });
        return (await host.open(`<castellan-game deal="${id}" ${attributes}></castellan-game>`)).ready();
      },
      events: (name) =>
        page.evaluate((wanted) => (window as any).heard.filter((each: any) => each.name === wanted), name),
    };
    await use(host);
    site.close();
    site.closeAllConnections();
  },
});

/** Keeps a contest's game that is won at once from being `too_fast`. */
export function unhurry(game: { id: string }) {
  return backdate((text, values) => query({ DATA_DIR: process.env.CASTELLAN_DATA_DIR }, text, values), game);
}

export async function expectAccessible(page: Page) {
  await page.evaluate(AXE);
  // Colours are judged at rest.
  await page.evaluate(() => {
    const roots = [
      document,
      ...Array.from(document.querySelectorAll('castellan-game'), (game) => game.shadowRoot!),
    ];
    const ending = roots
      .flatMap((root) => root.getAnimations())
      .filter((each) => each.effect?.getTiming().iterations === 1);
    return Promise.allSettled(ending.map((each) => each.finished));
  });
  const { violations } = await page.evaluate(() => (window as any).axe.run());
  const serious = violations.filter(({ impact }: any) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }: any) => [
      id,
      nodes.map((node: any) => `${node.target}: ${node.failureSummary}`),
    ]),
  ).toEqual([]);
}

export { expect };
