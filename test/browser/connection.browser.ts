import type { Route } from '@playwright/test';
import { TWO_FROM_WON } from './boards.js';
import { expect, test } from './fixtures.js';

const MOVES = '**/v1/games/*/moves';

test.describe('when requests hang', () => {
  test('shows legal moves at once, refuses illegal ones, says that it waits, and sends them in order', async ({
    host,
    network,
    page,
  }) => {
    const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', `server="${network.url}"`);
    await game.stopClock();
    network.hold();
    await game.click('JH');
    await page.clock.runFor(1000);
    await expect(game.part('notice')).toHaveText('Waiting for the connection…');
    await game.drag('QH', 'column-7');
    await game.drag('KH', 'column-6');
    await game.click('JS');
    await game.expectIn('JH', 'foundation-hearts');
    await game.expectIn('QH', 'column-7');
    await game.expectIn('KH', 'column-3');
    await game.expectIn('JS', 'foundation-spades');
    await game.expectMoves(0);

    network.release();
    await game.expectMoves(3);
    await expect(game.part('notice')).not.toContainText('Waiting');
    expect((await host.events('move')).map(({ move }) => move.card)).toEqual(['JH', 'QH', 'JS']);
  });

  test('shows an Undo at once if it can, and otherwise takes no second one', async ({
    host,
    network,
    page,
  }) => {
    const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', `server="${network.url}"`);
    for (const card of ['JH', 'JS', 'QH']) await game.click(card);
    await game.expectMoves(3);
    network.hold();
    await game.button('Undo').click();
    await game.expectIn('QH', 'column-3');
    network.release();
    await game.expectMoves(2);

    // After a reload the earlier boards are known only to the server.
    await page.reload();
    await game.ready();
    network.hold();
    await game.button('Undo').click();
    await game.button('Undo').click({ force: true });
    await game.click('QH');
    network.release();
    await game.ready();
    expect((await game.game()).moveCount).toBe(1);
    await game.expectIn('QH', 'column-3');
  });

  test('blames the connection, and not the solver, whatever is being waited for', async ({
    host,
    network,
    page,
  }) => {
    await page.clock.install();
    const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', `server="${network.url}"`);
    const stall = async (button: string, part: string, doing: string) => {
      await game.button(button).waitFor();
      await game.stopClock();
      network.hold();
      await game.button(button).press('Enter');
      await expect(game.part(part)).toContainText(doing);
      await page.clock.runFor(5000);
      await expect(game.part(part)).toContainText('Waiting for the connection');
      await page.clock.resume();
      await page.clock.fastForward(120_000);
      await expect(game.part(part)).toContainText(/Waiting for the connection|Reconnecting/);
      network.release();
    };
    await game.playOne();
    await stall('Hint', 'notice', 'Looking for a way to win');
    await expect(game.button('Play it')).toBeVisible();

    await game.button('Your games').click();
    await game.button('Review').click();
    await stall('Take the hint', 'review-bar', 'Studying your game');
    await game.button('Best line').waitFor();
    await game.button('End the review').click();

    await game.element.getByLabel('Kind of deal').selectOption('Winnable');
    await stall('New deal', 'notice', 'Finding a winnable deal');
    await expect(game.button('Back to the last game')).toBeVisible({ timeout: 60_000 });
  });

  test('shows the win, and tells the page, after a reload that lost the winning answer', async ({
    host,
    network,
    page,
  }) => {
    const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', `server="${network.url}"`);
    await game.click('KC');
    await game.expectMoves(1);
    const swallowed = network.swallowNextAnswer();
    await game.click('KD');
    await swallowed;
    await page.reload();
    await expect(game.panel('You won!')).toBeVisible();
    await expect.poll(() => host.events('win')).toHaveLength(1);

    await page.reload();
    await (await game.ready()).expectMoves(0);
    expect(await host.events('win')).toEqual([]);
  });
});

test('gives up on a hint that the server never finishes, and offers it again', async ({ host, page }) => {
  await page.clock.install();
  const game = await host.openBoard(TWO_FROM_WON);
  await page.route(/\/hints/, (route) => route.fulfill({ json: { id: 'slow', status: 'running' } }));
  await game.button('Hint').click();
  await expect(async () => {
    await page.clock.fastForward(250);
    expect(await game.part('notice').textContent()).toContain('No hint could be found');
  }).toPass({ intervals: [10] });
  await page.unrouteAll();
  await game.button('Try again').click();
  await expect(game.button('Play it')).toBeVisible();
});

test('tries a move again after a 500, and says so when it stops trying', async ({
  host,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/500/);
  await page.clock.install();
  const game = await host.openBoard(TWO_FROM_WON);
  await page.route(MOVES, (route) => route.fulfill({ status: 500 }), { times: 2 });
  await game.click('JH');
  await game.expectMoves(1);
  await expect(game.part('notice')).toHaveText('');

  await page.route(MOVES, (route) => route.fulfill({ status: 500 }));
  await game.click('JS');
  await expect(game.part('notice')).toContainText('Reconnecting');
  await expect(async () => {
    await page.clock.fastForward(1000);
    expect(await game.part('notice').textContent()).toBe('Something went wrong. Please try again.');
  }).toPass({ intervals: [20] });
  await game.expectIn('JS', 'column-5');
  expect(await host.events('error')).toMatchObject([{ status: 500 }]);
});

test('keeps every setting that is changed in an outage', async ({ host, network, expectedErrors }) => {
  expectedErrors.push(/503/);
  const game = await host.openBoard(TWO_FROM_WON, 'streets-and-alleys', `server="${network.url}"`);
  await game.button('Settings').click();
  network.isDown = true;
  await game.element.getByRole('checkbox', { name: 'Autoplay' }).uncheck();
  await expect(game.part('notice')).toContainText('Reconnecting');
  await game.element.getByRole('checkbox', { name: 'Auto complete' }).uncheck();
  network.isDown = false;
  await expect
    .poll(async () => (await game.game()).settings)
    .toMatchObject({ autoplay: false, autoComplete: false });
});

for (const arrived of [false, true]) {
  test(`drops the unsent moves of a game played on elsewhere, ${arrived ? 'after' : 'without'} the first of them`, async ({
    host,
    api,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/409/);
    const game = await host.openBoard(TWO_FROM_WON);
    await game.stopClock();
    const { id } = await game.game();
    const elsewhere = api.withToken(await game.element.evaluate((element: any) => element.guestToken));
    let held: Route | undefined;
    await page.route(MOVES, (route) => void (held = route), { times: 1 });
    for (const card of ['JH', 'KC']) await game.card(card).press('Enter');
    await game.expectIn('KC', 'column-7');
    await expect.poll(() => held !== undefined).toBe(true);
    if (arrived) await held!.fetch();
    await elsewhere.playMove(id, { card: 'JS' });

    await page.clock.resume();
    await page.reload();
    await expect(game.part('notice')).toContainText('your last moves here were not kept');
    await game.expectIn('KC', 'column-1');
    const { items } = await elsewhere.listMoves(id);
    expect(items.map(({ card }) => card)).toEqual(arrived ? ['JH', 'JS'] : ['JS']);
  });
}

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

test('words an outage for players, and starts by itself when it ends', async ({
  host,
  network,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  network.isDown = true;
  const game = await host.open(`<castellan-game server="${network.url}"></castellan-game>`);
  await expect(game.panel('The game could not start')).toContainText('We keep trying');
  await expect(game.element).not.toContainText(/127\.0|HTTP/);
  network.isDown = false;
  await game.ready();
  expect(await host.events('error')).toHaveLength(1);
});

test('deals when an outage ends, unless the player has called it off', async ({
  host,
  network,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  const markup = `<castellan-game variant="fastness" server="${network.url}"></castellan-game>`;
  const game = await (await host.open(markup)).ready();
  const { id } = await game.game();
  network.isDown = true;
  await game.button('New deal').click();
  await expect(game.part('notice')).toContainText('Reconnecting');
  await game.button('Dismiss').click();
  await game.expectGame(id);

  await game.button('New deal').click();
  await expect(game.part('notice')).toContainText('Reconnecting');
  network.isDown = false;
  await expect(game.part('notice')).toHaveText('');
  expect((await game.game()).id).not.toBe(id);
});

test("keeps the server's time on a device whose clock is wrong", async ({ host, page }) => {
  await page.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  const game = await host.openBoard(TWO_FROM_WON);
  await expect(game.part('clock')).toHaveText(/^0:(0[2-9]|[1-5]\d)$/);
});
