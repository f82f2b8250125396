// Quick and sloppy fingers.
import { ONE_FROM_STUCK, TWO_FROM_WON } from './boards.js';
import { expect, test } from './fixtures.js';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

test("takes a double tap on a panel's button as one, whatever lies under it", async ({ host, page }) => {
  const game = await host.openBoard(ONE_FROM_STUCK);
  const tapsOnTable = await game.part('table').evaluateHandle((table) => {
    const taps: string[] = [];
    table.addEventListener('click', ({ target }) =>
      taps.push((target as HTMLElement).dataset.card ?? 'felt'),
    );
    return taps;
  });
  await game.stopClock();
  for (const name of ['Restart', 'Undo', 'Close']) {
    await game.tap('5H');
    await game.expectMoves(1);
    await game.tap(game.panel('No moves left').getByRole('button', { name }), 2);
    await game.expectMoves(name === 'Close' ? 1 : 0);
    await page.clock.runFor(420);
  }
  expect(await tapsOnTable.jsonValue()).toEqual(['5H', '5H', '5H']);

  await game.tap(game.button('Your games'), 2);
  await game.panel('Your games').waitFor();
  await page.clock.runFor(420);
  await game.button('Review').tap();
  await game.button('Try from here').waitFor();
  await page.clock.runFor(420);
  // The review gives way to the controls between the two taps.
  const { x, y } = await game.pointOn(game.button('Try from here'));
  await page.touchscreen.tap(x, y);
  await game.part('hint').waitFor();
  await page.touchscreen.tap(x, y);
  await game.ready();
  await expect(game.part('notice')).toHaveText('');
  expect(await host.events('hint')).toEqual([]);
});

test('takes quick taps on Undo one by one', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.tap('JH');
  await game.tap('JS');
  await game.expectMoves(2);
  await game.stopClock();
  await game.tap(game.button('Undo'), 2);
  await game.expectMoves(0);
});

test('takes a tap that slides a little as a tap', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const { x, y } = await game.pointOn(game.card('JH'));
  const browser = await page.context().newCDPSession(page);
  // Given their times, so that a slow machine does not make a long press of them.
  const timestamp = Date.now() / 1000;
  await Promise.all([
    browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp }),
    browser.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [{ x, y: y + 13 }],
      timestamp,
    }),
    browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
  ]);
  await game.expectIn('JH', 'foundation-hearts');
});

test('takes a tap straight after a flick', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const [from, to] = [await game.pointOn(game.card('KC')), await game.pointOn(game.pile('column-8'))];
  const next = await game.pointOn(game.card('JH'));
  const browser = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (timestamp += 0.016) });
  await touch('touchStart', from);
  for (const share of [0.2, 0.4, 0.6, 0.8, 1])
    await touch('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y });
  await touch('touchEnd');
  await touch('touchStart', next);
  await touch('touchEnd');
  await game.expectIn('KC', 'column-8');
  await game.expectIn('JH', 'foundation-hearts');
});

test("deals one row for a double tap on Spider's stock", async ({ host, network }) => {
  const markup = `<castellan-game variant="spider" deal="1" server="${network.url}"></castellan-game>`;
  const game = await (await host.open(markup)).ready();
  await game.stopClock();
  network.hold();
  await game.tap(game.pile('stock'), 2);
  await expect(game.button('Deal a row, 4 deals left')).toBeVisible();
  network.release();
  await game.expectMoves(1);
});

test('keeps the won game when a tap skips the celebration, or the language changes', async ({
  host,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = await host.openBoard(TWO_FROM_WON);
  const newDeal = game.panel('You won!').getByRole('button', { name: 'New deal' });
  const overlay = game.element.locator('.overlay');
  // The panel is held out of sight, however slowly this test runs.
  await overlay.evaluate((element) => {
    const { animate } = element as any;
    element.animate = (frames) => animate.call(element, frames, 1e6);
  });
  await game.tap('KC');
  await game.tap('KD');
  const { x, y } = (await newDeal.boundingBox())!;
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(overlay).toHaveCSS('opacity', '1');
  await game.set({ lang: 'de' });
  await expect(game.part('panel')).toContainText('Gewonnen');
  await expect.poll(() => host.events('start')).toHaveLength(2);
  expect(new Set((await host.events('start')).map((event) => event.game.id)).size).toBe(1);
});

test('gives a reason for every card that will not go', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON, 'penelopes-web');
  const notice = game.part('notice');
  await game.swipe('QH', 'column-2');
  await expect(notice).toContainText('one at a time');

  await game.turnOff('Autoplay');
  await game.tap('JS');
  await game.tap('KD');
  await expect(notice).toContainText('The Jack of spades does not fit on the King of diamonds');
  await expect(game.element.locator('.held')).toHaveCount(0);

  await host.openBoard(
    `Foundations: C-T D-T H-T S-T\n: JC KC\n: JD KD\n: JH KH\n: JS KS\n: QC\n: QD\n: QH\n: QS`,
    'penelopes-web',
  );
  await game.tap('TC');
  await expect(notice).toHaveText('The 10 of clubs has nowhere to go.');
});
