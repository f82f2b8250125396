import { TWO_FROM_WON } from './boards.js';
import { expect, test } from './fixtures.js';

const MOVES = '**/v1/games/*/moves';

test('shows moves at once, and sends them in order when the server is slow', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(MOVES, (route) => held.then(() => route.continue()));

  await game.click('JH');
  await game.drag('QH', 'column-7');
  await game.drag('KH', 'column-6');
  await game.expectIn('JH', 'foundation-hearts');
  await game.expectIn('QH', 'column-7');
  await game.expectIn('KH', 'column-6');
  await game.expectMoves(0);

  release();
  await game.expectMoves(2);
  await game.expectIn('KH', 'column-3');
});

test('rolls back a move that the server refuses', async ({ host, api, expectedErrors }) => {
  expectedErrors.push(/409/);
  const game = await host.openBoard(TWO_FROM_WON);
  const otherTab = api.withToken(await game.element.evaluate((element: any) => element.guestToken));
  await otherTab.playMove((await game.game()).id, { card: 'JS' });

  await game.click('JH');
  await expect(game.part('notice')).toContainText('somewhere else');
  await game.expectIn('JH', 'column-3');
  await game.expectIn('JS', 'foundation-spades');
  expect(await host.events('error')).toMatchObject([{ code: 'VERSION_CONFLICT', status: 409 }]);
});

test('plays a move once when its answer is lost', async ({ host, page, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_RESET/);
  const game = await host.openBoard(TWO_FROM_WON);
  const { version } = await game.game();
  await page.route(MOVES, (route) => route.fetch().then(() => route.abort('connectionreset')), { times: 2 });
  await game.click('JH');
  await game.expectMoves(1);
  expect((await game.game()).version).toBe(version + 1);
  expect(await host.events('move')).toHaveLength(1);
  expect(await host.events('error')).toEqual([]);
});

test('keeps a move made offline until the connection returns', async ({ host, context, expectedErrors }) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  const game = await host.openBoard(TWO_FROM_WON);
  await context.setOffline(true);
  await game.click('JH');
  await expect(game.part('notice')).toContainText('Reconnecting');
  await game.expectIn('JH', 'foundation-hearts');
  await context.setOffline(false);
  await game.expectMoves(1);
  await expect(game.part('notice')).toHaveText('');
});

for (const arrived of [false, true]) {
  test(`plays once, after a reload, a move that ${arrived ? 'had' : 'had not'} reached the server`, async ({
    host,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_CONNECTION_RESET/);
    const game = await host.openBoard(TWO_FROM_WON);
    const { id, version } = await game.game();
    let cut = true;
    await page.route(MOVES, async (route) => {
      if (!cut) return route.continue();
      if (arrived) await route.fetch();
      return route.abort('connectionreset');
    });
    await game.click('JH');
    await expect(game.part('notice')).toContainText('Reconnecting');
    await page.goto('about:blank');
    cut = false;
    await page.goto(host.origin);
    await game.expectMoves(1);
    expect(await game.game()).toMatchObject({ id, version: version + 1 });
  });
}

test('resumes a random deal after a reload', async ({ host, page }) => {
  const game = await host.open('<castellan-game variant="fastness"></castellan-game>');
  await game.ready();
  await game.play((await game.game()).legalMoves.slice(0, 1));
  const { id, board } = await game.game();
  await page.reload();
  await game.expectMoves(1);
  expect(await game.game()).toMatchObject({ id, board });
  await expect.poll(() => host.events('start')).toMatchObject([{ resumed: true }]);
});

test('offers another try when the server cannot be reached', async ({ host, page, expectedErrors }) => {
  expectedErrors.push(/ERR_CONNECTION_REFUSED/);
  await page.route('**/v1/**', (route) => route.abort('connectionrefused'));
  const game = await host.open('<castellan-game></castellan-game>');
  await expect(game.panel('The game could not start')).toContainText('could not be reached');
  await page.unrouteAll();
  await game.button('Try again').click();
  await game.ready();
});

test("keeps the server's time on a device whose clock is wrong", async ({ host, page }) => {
  await page.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  const game = await host.openBoard(TWO_FROM_WON);
  await expect(game.part('clock')).toHaveText(/^0:(0[2-9]|[1-5]\d)$/);
});
