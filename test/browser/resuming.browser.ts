import { CastellanClient } from '../../client/sdk/index.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';
import { chooseVariant } from './home-page.js';

const FASTNESS = '<castellan-game variant="fastness"></castellan-game>';
const PASSWORD = 'correct horse battery';

test("resumes a member's game after logging out and in, and on another device, dealing nothing", async ({
  host,
  api,
  browser,
  expectedErrors,
}) => {
  // A guest may not see the member's game.
  expectedErrors.push(/404.*games/);
  const credentials = { username: 'comes_back', password: PASSWORD };
  const { token } = await api.register(credentials);
  const game = await host.open(`<castellan-game variant="fastness" token="${token}"></castellan-game>`);
  const played = await game.playOne();

  await game.set({ token: null });
  await game.expectMoves(0);
  await game.ready();
  const guest = api.withToken(await game.element.evaluate((element: any) => element.guestToken));
  const again = await guest.login(credentials);
  await game.set({ token: again.token });
  await game.expectGame(played.id);
  const count = async () => (await api.withToken(token).listGames()).items.length;
  const before = await count();

  const device = await browser.newPage();
  await device.goto(host.origin);
  await new GamePage(device).expectGame(played.id);
  await device.close();
  expect(await count()).toBe(before);
});

test('keeps each tab on its own game, and reaches the other from Your games', async ({
  host,
  page,
  context,
}) => {
  const first = await host.open(FASTNESS);
  const old = await first.playOne();
  const second = new GamePage(await context.newPage());
  await second.page.goto(host.origin);
  await second.expectGame(old.id);
  await second.newDeal();
  const newer = await second.playOne();

  await page.reload();
  await first.expectGame(old.id);
  await second.page.reload();
  await second.expectGame(newer.id);

  await second.button('Your games').click();
  await expect(second.panel('Your games').getByRole('listitem')).toContainText([
    `Deal ${newer.dealNumber}`,
    `Deal ${old.dealNumber}`,
  ]);
  await expectAccessible(second.page);
  await second.button('Continue').click();
  await second.expectGame(old.id);
});

test('lists the games of every variant, and the address follows the one that is continued', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/?variant=golf`);
  const game = new GamePage(page);
  await (await game.ready()).pile('stock').click();
  await game.expectMoves(1);
  const golf = await game.game();
  await page.goto(`${server.url}/?variant=fastness`);
  const fastness = await game.playOne();

  await game.button('Your games').click();
  await expect(game.panel('Your games').getByRole('listitem')).toContainText(['Fastness · ', 'Golf · ']);
  await game.button('Continue').click();
  await expect(page).toHaveURL(`${server.url}/?variant=golf`);
  await game.expectGame(golf.id);
  await chooseVariant(page, 'Fastness');
  await game.expectGame(fastness.id);
});

test('catches up with another device when its tab is shown again', async ({ host, api, page }) => {
  const game = await (await host.open(FASTNESS)).ready();
  const { id, legalMoves } = await game.game();
  await api
    .withToken(await game.element.evaluate((element: any) => element.guestToken))
    .playMove(id, legalMoves[0]);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await game.expectMoves(1);
});

test('resumes the unfinished game of a deal that is named again, and a later deal on a reload', async ({
  host,
  page,
}) => {
  const game = await host.open('<castellan-game variant="fastness" deal="4"></castellan-game>');
  const four = await game.playOne();
  await game.newDeal();
  const later = await game.playOne();
  await page.reload();
  await game.expectGame(later.id);

  await game.set({ variant: 'citadel', deal: null });
  await expect(game.part('title')).toContainText(/Citadel\s*Deal/);
  await game.set({ variant: 'fastness', deal: 4 });
  await game.expectGame(four.id);
  await game.set({ deal: null });
  await game.expectGame(later.id);

  const starts = async () => (await host.events('start')).length;
  await expect.poll(starts).toBe(4);
  await game.set({ deal: later.dealNumber });
  await game.playOne();
  expect(await starts()).toBe(4);
});

test('deals once for a double click on New deal, and keeps the way back through further deals', async ({
  host,
}) => {
  const game = await host.open(FASTNESS);
  const { id } = await game.playOne();
  await game.button('New deal').dblclick({ delay: 150 });
  await game.expectMoves(0);
  await game.newDeal();
  await game.button('Back to the last game').click();
  await game.expectGame(id);
  await expect
    .poll(async () => (await host.events('start')).map(({ resumed }) => resumed))
    .toEqual([false, false, false, true]);
});

test("keeps the guest and their game when the site's key is rotated", async ({ host, server }) => {
  const site = await server.createSite(host.origin);
  const withKey = (key: string) =>
    host.open(`<castellan-game variant="fastness" api-key="${key}"></castellan-game>`);
  const game = await withKey(site.publishableKey);
  await game.playOne();
  const rotated = await server.command('sites', 'rotate-keys', site.id);
  await game.button('Undo').click();
  await game.expectMoves(0);
  const { id } = await game.playOne();
  await (await withKey(rotated.publishableKey)).expectGame(id);
});

test("never plays a keyless page as another site's guest", async ({ host, server, page, expectedErrors }) => {
  expectedErrors.push(/404.*games/);
  const site = await server.createSite(host.origin);
  const guestOf = async (attributes: string) => {
    const game = await (await host.open(`<castellan-game ${attributes}></castellan-game>`)).ready();
    return game.element.evaluate((element: any) => element.guestToken);
  };
  const theirs = await guestOf(`api-key="${site.publishableKey}"`);
  const ours = await guestOf('');
  expect(ours).not.toBe(theirs);
  expect(await guestOf('')).toBe(ours);

  await page.evaluate(
    ([key, token]) => localStorage.setItem(key, JSON.stringify(token)),
    [`castellan:guest ${server.url} `, theirs],
  );
  expect(await guestOf('')).not.toBe(theirs);
  expect(await guestOf(`api-key="${site.publishableKey}"`)).toBe(theirs);
});

test('gives a guest whose token has ended a new one, and leaves a member to the page', async ({
  host,
  api,
  expectedErrors,
}) => {
  expectedErrors.push(/401/, /404.*games/);
  const game = await (
    await host.open('<castellan-game variant="fastness" deal="1"></castellan-game>')
  ).ready();
  const guestToken = () => game.element.evaluate((element: any) => element.guestToken);
  const ended = await guestToken();
  await api.withToken(ended).logout();
  await game.drag('6S', 'cell-1');
  await expect(game.part('notice')).toContainText('this is a new game');
  await game.playOne();
  expect(await guestToken()).not.toBe(ended);
  expect(await host.events('error')).toEqual([]);

  await game.set({ token: ended });
  await expect(game.panel('The game could not start')).toContainText('Log in again');
  expect(await host.events('error')).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
});

test('carries on with the guest, game, unsent move and settings that release 0.1.0 stored', async ({
  host,
  page,
  server,
}) => {
  const { token } = await new CastellanClient({ baseUrl: server.url }).createPlayer();
  const guest = new CastellanClient({ baseUrl: server.url, token });
  const { id } = await guest.createGame({ variant: 'fastness', number: 1 });
  const commands = [{ action: { type: 'move', card: '6S', to: 'cell-1' }, key: 'unsent', version: 0 }];
  await host.open('');
  await page.evaluate(
    (entries) =>
      Object.entries(entries).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    {
      [`castellan:guest ${server.url} `]: token,
      [`castellan:game ["${server.url}",null,"","fastness",null,null,{"winnable":false}] 0`]: {
        gameId: id,
        commands,
      },
      'castellan:settings': { autoplay: false, autoComplete: true },
    },
  );
  const game = await host.open(FASTNESS);
  await game.expectGame(id);
  await game.expectMoves(1);
  expect((await game.newDeal()).settings.autoplay).toBe(false);
});
