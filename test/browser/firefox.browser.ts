// Playwright drives only its own build of Firefox, so a stock one is driven by Puppeteer, over WebDriver BiDi.
import { type Browser, type Frame, launch, type Page } from 'puppeteer-core';
import { CastellanClient } from '../../client/sdk/index.js';
import { expect, test } from './fixtures.js';

const FIREFOX = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
/** Total Cookie Protection, which is Firefox's default, gives a frame other storage under each site. */
const AS_RELEASED = { 'network.cookie.cookieBehavior': 5 };

let browser: Browser;
let firefox: Page;
let errors: unknown[];

test.beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: AS_RELEASED,
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
});

test.afterAll(() => browser.close());

test.beforeEach(async () => {
  errors = [];
  firefox = (await browser.newPage()).on('pageerror', (error) => errors.push(error));
});

test.afterEach(async () => {
  await firefox.close();
  expect(errors).toEqual([]);
});

const gameIn = (frame: Frame | Page) =>
  frame.evaluate(() => (document.querySelector('castellan-game') as any)?.game);

/** A point on the strip of a card or pile that is never covered, once the cards are at rest. */
function pointOn(frame: Frame | Page, selector: string) {
  return frame.evaluate(async (wanted) => {
    const root = document.querySelector('castellan-game')!.shadowRoot!;
    const moving = root.getAnimations().filter((each) => each.effect?.getTiming().iterations === 1);
    await Promise.allSettled(moving.map((each) => each.finished));
    const { x, y, width } = root.querySelector(wanted)!.getBoundingClientRect();
    return [x + width / 2, y + width * 0.2] as const;
  }, selector);
}

test('a game is won on the home page in Firefox, by dragging and clicking', async ({ server, api }) => {
  const { id } = await api.createDeal({ variant: 'freecell', number: 1 });
  const guest = api.withToken((await api.createPlayer()).token);
  await guest.analyseDeal(id, { wait: 25 });
  const { moves } = await guest.getSolution(id);

  await firefox.goto(`${server.url}/?variant=freecell&deal=1&lang=en`);
  const game = () => gameIn(firefox);
  await expect.poll(game).toMatchObject({ dealId: id });

  for (const [index, { card, to }] of moves.entries()) {
    const isClick = (await game()).legalMoves.some(
      (move) => move.click && move.card === card && move.to === to,
    );
    const pile = to === 'foundation' ? `foundation-${SUITS[card[1]]}` : to;
    await firefox.mouse.move(...(await pointOn(firefox, `[data-card="${card}"]`)));
    await firefox.mouse.down();
    if (!isClick || index % 2)
      await firefox.mouse.move(...(await pointOn(firefox, `[data-pile="${pile}"]`)), { steps: 3 });
    await firefox.mouse.up();
    await expect.poll(game, { intervals: [50] }).toMatchObject({ moveCount: index + 1 });
  }
  const text = () =>
    firefox.evaluate(() => document.querySelector('castellan-game')!.shadowRoot!.textContent);
  await expect.poll(text).toContain('You won!');
  expect((await game()).status).toBe('won');
});

test.describe("in another site's frame, in Firefox", () => {
  /** To a browser, localhost and 127.0.0.1 are two sites. */
  const otherSite = (origin: string) => origin.replace('127.0.0.1', 'localhost');

  // The frame is at the page's corner, so that a point in it is the same point in the page.
  const pageOf = (src: string, token?: string) => `
    <script>
      const messages = [];
      addEventListener('message', ({ source, origin, data }) => {
        messages.push(data);
        const token = ${JSON.stringify(token)};
        if (token && data.type === 'castellan-ready') source.postMessage({ type: 'castellan-token', token }, origin);
      });
    </script>
    <iframe src="${src}" style="position: absolute; inset: 0; width: 1000px; height: 800px; border: 0"></iframe>`;

  /** The last message of a type that the page has had. */
  async function told(name: string): Promise<any> {
    const read = () => firefox.evaluate(`messages.findLast(({ type }) => type === 'castellan-${name}')`);
    await expect.poll(read).toBeDefined();
    return read();
  }

  async function playInFrame() {
    await told('start');
    const [frame] = firefox.mainFrame().childFrames();
    await firefox.mouse.click(...(await pointOn(frame, '[data-card="6S"]')));
    return (await told('move')).detail.game;
  }

  test("plays as the page's user, and tells the page", async ({ host, server }) => {
    const { publishableKey, secretKey } = await server.createSite(otherSite(host.origin));
    const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
    const { token } = await site.createPlayer({ externalId: 'framed' });
    host.publish(
      pageOf(`${server.url}/embed?api-key=${publishableKey}&variant=fastness&deal=1&wait-for-token`, token),
    );
    await firefox.goto(otherSite(host.origin));
    const { id } = await playInFrame();
    expect(await site.getGame(id)).toMatchObject({ externalId: 'framed', moveCount: 1 });
    expect((await told('height')).height).toBeGreaterThan(300);
    expect((await site.listPlayers()).items).toHaveLength(1);
  });

  test('a guest comes back to their game in a new tab', async ({ host, server }) => {
    const { publishableKey } = await server.createSite(otherSite(host.origin));
    host.publish(pageOf(`${server.url}/embed?api-key=${publishableKey}&variant=fastness&deal=1`));
    await firefox.goto(otherSite(host.origin));
    const { id } = await playInFrame();

    const first = firefox;
    firefox = await browser.newPage();
    await first.close();
    await firefox.goto(otherSite(host.origin));
    expect((await told('start')).detail).toMatchObject({ resumed: true, game: { id, moveCount: 1 } });
    expect((await told('ready')).guestToken).toMatch(/^pt_/);
  });
});
