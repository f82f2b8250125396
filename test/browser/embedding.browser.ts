import { CastellanClient } from '../../client/sdk/index.js';
import { GAME_ATTRIBUTES } from '../../client/widget/state/config.js';
import { TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';

const DEAL_1 = '<castellan-game variant="fastness" deal="1"></castellan-game>';

test('keeps two like widgets apart, through a reload too', async ({ host, page }) => {
  const first = await (await host.open(DEAL_1 + DEAL_1)).ready();
  const second = await new GamePage(page, 1).ready();
  await first.drag('6S', 'cell-1');
  await first.expectMoves(1);
  await second.card('6S').focus();
  await page.keyboard.press('u');
  await second.expectIn('6S', 'column-1');
  await expectAccessible(page);

  const before = [await first.game(), await second.game()];
  expect(before.map(({ moveCount }) => moveCount)).toEqual([1, 0]);
  expect(before[0].playerId).toBe(before[1].playerId);
  await page.reload();
  await Promise.all([first.ready(), second.ready()]);
  expect([(await first.game()).id, (await second.game()).id]).toEqual(before.map(({ id }) => id));
});

test('deals again if a like widget finds its new game first', async ({ host, page }) => {
  await host.open('');
  const [first, second] = [new GamePage(page), new GamePage(page, 1)];
  const add = () =>
    page.locator('main').evaluate((main, tag) => main.insertAdjacentHTML('beforeend', tag), DEAL_1);
  const answerLate = async (route) => {
    const response = await route.fetch();
    await add();
    await second.ready();
    await route.fulfill({ response });
  };
  await page.route('**/v1/games', answerLate, { times: 1 });
  await add();
  await first.ready();
  expect((await first.game()).id).not.toBe((await second.game()).id);
});

test('never lets two like widgets trade games, in whatever order they change', async ({ host, page }) => {
  const first = await host.open('<castellan-game variant="fastness"></castellan-game>'.repeat(2));
  const second = new GamePage(page, 1);
  const ids = [(await first.playOne()).id, (await second.playOne()).id];
  const expectOwnGames = async () => {
    await first.expectGame(ids[0]);
    await second.expectGame(ids[1]);
  };
  const change = async (game: GamePage, properties: Record<string, unknown>) => {
    const starts = (await host.events('start')).length;
    await game.set(properties);
    await expect.poll(() => host.events('start')).toHaveLength(starts + 1);
  };
  for (const game of [first, second]) await change(game, { variant: 'citadel' });
  for (const game of [second, first]) await change(game, { variant: 'fastness' });
  await expectOwnGames();
  // The second's game is the latest, which the first would otherwise resume.
  await change(second, { variant: 'citadel' });
  await change(first, { winnable: true });
  await change(second, { variant: 'fastness' });
  await expectOwnGames();

  await page.evaluate(() => (document.documentElement.lang = 'de'));
  for (const game of [first, second]) await expect(game.part('frame')).toHaveAttribute('lang', 'de');
  await expectOwnGames();
});

test("looks the same under the page's own CSS", async ({ host, page }) => {
  const game = await (await host.open(DEAL_1)).ready();
  // Every computed style of every element, bar custom properties, which have no look of their own.
  const look = () =>
    game.part('frame').evaluate((frame) =>
      Array.from(frame.querySelectorAll(':not(svg *)'), (element) => {
        const style = getComputedStyle(element);
        const names = Array.from(style).filter((name) => !name.startsWith('--'));
        return names
          .map((name) => `${element.localName} ${name}: ${style.getPropertyValue(name)}`)
          .join('\n');
      }).join('\n'),
    );
  const before = await look();
  await page.addStyleTag({
    content: `html { font-size: 40px; direction: rtl; color-scheme: dark; --width: 1px; --gap: 99px; --depth: 9 }
      * { color: red !important; font: italic 30px/3 serif !important; letter-spacing: 4px; text-align: right;
          text-transform: uppercase; white-space: pre; cursor: wait; fill: blue; box-sizing: content-box }
      div, button, svg, dl, .card, .table { display: none !important; padding: 40px }`,
  });
  const known = new Set(before.split('\n'));
  expect((await look()).split('\n').filter((line) => !known.has(line))).toEqual([]);
  await game.drag('6S', 'cell-2');
  await game.expectIn('6S', 'cell-2');
});

test('is themed by properties, parts and the theme attribute', async ({ host }) => {
  const game = await host.open(`<style>
    castellan-game { --castellan-red: rgb(1, 2, 3); --castellan-card-width: 50px }
    castellan-game::part(hint) { display: none }
  </style><castellan-game deal="1" theme="dark"></castellan-game>`);
  await expect(game.card('JD')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(game.card('JD')).toHaveCSS('width', '50px');
  await expect(game.part('hint')).toBeHidden();
  await expect(game.part('frame')).toHaveCSS('background-color', 'rgb(27, 34, 32)');
});

test('plays under a strict Content Security Policy', async ({ host, server }) => {
  const policy = `default-src 'none'; img-src 'self'; script-src ${server.url}; connect-src ${server.url}; require-trusted-types-for 'script'`;
  const game = await (await host.open(DEAL_1, { 'content-security-policy': policy })).ready();
  await game.drag('6S', 'cell-1');
  await game.expectMoves(1);
});

test('plays where the browser refuses storage', async ({ host, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const game = await (await host.open(DEAL_1)).ready();
  await game.drag('6S', 'cell-1');
  await game.expectMoves(1);
});

test('follows its attributes and methods, and survives being moved', async ({ host }) => {
  const game = await (await host.open(DEAL_1)).ready();
  await game.element.evaluate((element) => {
    element.setAttribute('variant', 'siegecraft');
    element.setAttribute('deal', '7');
  });
  await expect(game.part('title')).toContainText(/Siegecraft\s*Deal 7/);
  await game.play((await game.game()).legalMoves.slice(0, 1));
  const { id } = await game.game();

  await game.element.evaluate((element) => element.parentElement!.prepend(element));
  await (await game.ready()).expectMoves(1);
  await game.element.evaluate((element: any) => element.undo());
  await game.expectMoves(0);
  expect((await game.game()).id).toBe(id);
});

test('names a bad attribute in an event, and never to the player', async ({ host, page, expectedErrors }) => {
  expectedErrors.push(/400/);
  const game = await host.open('<castellan-game variant="canfield"></castellan-game>');
  await expect(game.panel('The game could not start')).toContainText('There is no such game');
  await expect(game.panel('The game could not start')).not.toContainText('variant');
  expect(await host.events('error')).toMatchObject([
    { code: 'INVALID_REQUEST', status: 400, message: expect.stringContaining('variant') },
  ]);
  await expectAccessible(page);
});

test('tells the site what is wrong with a key', async ({ host, server, expectedErrors }) => {
  expectedErrors.push(/CORS policy/, /ERR_FAILED/);
  const { publishableKey, secretKey } = await server.createSite('https://elsewhere.example');
  const game = await host.open(`<castellan-game api-key="${secretKey}"></castellan-game>`);
  const lastError = async () => (await host.events('error')).at(-1)?.message;
  await expect(game.panel('The game could not start')).toBeVisible();
  await expect.poll(lastError).toContain('secret key');
  await game.element.evaluate((element, key) => element.setAttribute('api-key', key), publishableKey);
  await expect.poll(lastError).toContain("lists this page's origin");
});

test("plays the daily as a site's own user, and asks a visitor to log in", async ({ host, server, page }) => {
  const { publishableKey, secretKey } = await server.createSite(host.origin);
  const game = await host.open(
    `<castellan-game variant="fastness" daily api-key="${publishableKey}"><a slot="login" href="/in">Sign in</a></castellan-game>`,
  );
  await expect(game.panel('The daily board')).toContainText('Log in');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);

  const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
  const { token } = await site.createPlayer({ externalId: 'user-1' });
  await game.element.evaluate((element, value) => element.setAttribute('token', value), token);
  await game.button('Start').click();
  await game.ready();
  await game.play((await game.game()).legalMoves.slice(0, 1));
  expect((await site.listGames({ externalId: 'user-1' })).items).toMatchObject([
    { moveCount: 1, daily: { assisted: false } },
  ]);
});

test('takes every attribute as a property, even one set before the element is defined', async ({
  host,
  page,
  server,
}) => {
  await page.route('**/embed.js', (route) => route.fulfill({ body: '' }), { times: 1 });
  const game = await host.open('<castellan-game></castellan-game>');
  await game.set({ variant: 'freecell', deal: 617 });
  await page.addScriptTag({ url: `${server.url}/embed.js` });
  await expect(game.part('title')).toContainText(/FreeCell\s*Deal 617/);

  const values = {
    variant: 'citadel',
    deal: 3,
    winnable: true,
    difficulty: 'easy',
    daily: '2026-03-01',
    shareUrl: '/{date}',
    puzzle: 8,
    challenge: 'c',
    apiKey: 'pk_x',
    token: 't',
    server: 'http://127.0.0.1:1',
    lang: 'fr',
    messages: { title: 'x' },
    hints: false,
    autoHome: true,
    theme: 'dark',
  };
  const [read, attributes, cleared] = await page.evaluate((wanted) => {
    const element: any = Object.assign(document.createElement('castellan-game'), wanted);
    const result = [
      Object.fromEntries(Object.keys(wanted).map((name) => [name, element[name]])),
      element.getAttributeNames(),
    ];
    Object.assign(element, { token: undefined, daily: false, hints: true });
    return [...result, [element.hasAttribute('token'), element.daily, element.hints]];
  }, values);
  expect(read).toEqual(values);
  expect(attributes.sort()).toEqual([...GAME_ATTRIBUTES].sort());
  expect(cleared).toEqual([false, false, true]);
});

test('starts from a token alone, sending no request without it', async ({ host, api, page }) => {
  const { token, player } = await api.createPlayer();
  const anonymous: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/v1/') && !request.headers().authorization) anonymous.push(request.url());
  });
  const game = await host.open(`<castellan-game variant="fastness" token="${token}"></castellan-game>`);
  expect((await game.playOne()).playerId).toBe(player.id);
  expect(anonymous).toEqual([]);
});

test('has a width in a centred flex or grid wrapper, and keeps within the page', async ({ host, page }) => {
  const wrappers = [
    'display: flex; justify-content: center',
    'display: grid; place-items: center',
    'display: flex; flex-direction: column; align-items: center',
  ];
  await host.open(wrappers.map((style) => `<div style="${style}"><div>${DEAL_1}</div></div>`).join(''));
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 700 });
    for (const index of wrappers.keys()) {
      const game = await new GamePage(page, index).ready();
      await expect
        .poll(async () => (await game.part('table').boundingBox())!.width / width)
        .toBeGreaterThan(0.7);
    }
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test('with hints="false" gives no hint by button, key or method', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', 'hints="false"');
  await expect(game.part('hint')).toBeHidden();
  await game.card('KC').press('h');
  await game.element.evaluate((element: any) => element.hint());
  await expect(game.part('notice')).toHaveText('');
  await game.button('How to play').click();
  await expect(game.panel(/How to play/)).not.toContainText('Hint');
  await page.keyboard.press('Escape');

  await game.set({ hints: true });
  await game.card('KC').press('h');
  await expect(game.button('Play it')).toBeVisible();
  expect(await host.events('start')).toHaveLength(1);
});

test("shows the site's logo, and its own content in the win panel", async ({ host, api, page }) => {
  const { id } = await api.createDeal({ variant: 'streets-and-alleys', text: TWO_FROM_WON });
  const slotted = '<b slot="logo">Gazette</b><a slot="win" href="/prize">Claim your prize</a>';
  const game = await (await host.open(`<castellan-game deal="${id}">${slotted}</castellan-game>`)).ready();
  await expect(page.getByText('Gazette')).toBeVisible();
  await expect(page.getByText('Claim your prize')).toBeHidden();
  await game.click('KC');
  await game.click('KD');
  await expect(page.getByText('Claim your prize')).toBeVisible();
});

test('keeps every part of release 0.1.0', async ({ host }) => {
  const game = await (await host.open(DEAL_1)).ready();
  await game.button('Settings').click();
  const parts =
    'frame header title stats moves clock deal-controls game-controls button new-deal undo redo restart hint help settings close table card pile column cell foundation notice panel';
  for (const part of parts.split(' ')) await expect(game.part(part).first()).toBeAttached();
});

test('asks for a reload when the server has been upgraded under its script', async ({
  host,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/lazy\/0{12}/);
  const asOlderVersion = async (route) => {
    const body = (await (await route.fetch()).text()).replaceAll(/lazy\/\w{12}/g, 'lazy/000000000000');
    await route.fulfill({ body, contentType: 'text/javascript' });
  };
  await page.route('**/embed.js', asOlderVersion, { times: 1 });
  const game = await host.open('<castellan-game variant="fastness" deal="1"></castellan-game>');
  await expect(game.panel('The game could not start')).toContainText('has been updated. Reload the page');
  await page.reload();
  await game.playOne();
});

test("loads only its own family's rules, from the server that it names", async ({ host, page, network }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url().replace(/lazy\/\w+/, 'lazy')));
  await (await host.open(`<castellan-game variant="golf" server="${network.url}"></castellan-game>`)).ready();
  expect(loaded.filter((url) => url.includes('lazy')).sort()).toEqual([
    `${network.url}/lazy/golf.js`,
    `${network.url}/lazy/playing.js`,
  ]);
});
