import { LONGEST_COLUMN, TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';

test('wins by keyboard alone, with every step announced', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const said = game.element.locator('[aria-live]');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await press(...Array(10).fill('Tab'));
  await expect(game.button('King of clubs')).toBeFocused();
  await press('ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(game.button('Queen of hearts, under 1 card')).toBeFocused();
  await press('Space');
  await expect(said).toContainText(
    'Queen of hearts picked up. It can go to column 1, to column 2, to column 7, or to column 8',
  );
  await press('ArrowLeft');
  await expect(game.button('King of diamonds, can take the Queen of hearts')).toBeFocused();
  await press('Space');
  await expect(said).toHaveText('Queen of hearts and 1 more card to column 2. King of hearts uncovered.');

  await press('u');
  await game.expectIn('QH', 'column-3');
  await expect(game.card('KD')).toBeFocused();
  await press('Space', 'Escape');
  await expect(said).toHaveText('King of diamonds put back.');
  await press('8');
  await game.expectIn('KD', 'column-8');
  await press('ArrowLeft', 'Enter');
  await expect(game.panel('You won!')).toBeFocused();
});

test('gives the focus back when a panel closes', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.button('Settings').press('Enter');
  await expect(game.panel('Settings')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(game.button('Settings')).toBeFocused();
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  test(`${moves ? 'animates' : 'does not animate'} the deal, a move and a win with motion set to ${reducedMotion}`, async ({
    host,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      const animated = ((window as any).animated = new Set());
      const { animate } = Element.prototype as any;
      Element.prototype.animate = function (...values) {
        animated.add(this);
        return animate.apply(this, values);
      };
    });
    const takeCount = () =>
      page.evaluate(() => [(window as any).animated.size, (window as any).animated.clear()][0]);
    const game = await host.openBoard(TWO_FROM_WON);
    expect(await takeCount()).toBe(moves ? 52 : 0);
    await game.click('KC');
    await game.expectMoves(1);
    expect((await takeCount()) > 0).toBe(moves);
    await game.click('KD');
    await expect(game.panel('You won!')).toBeVisible();
    expect((await takeCount()) > 52).toBe(moves);
    if (!moves)
      expect(await game.element.evaluate(({ shadowRoot }) => shadowRoot!.getAnimations())).toEqual([]);
  });
}

test('undoes with Ctrl+Z and redoes with Ctrl+Y or Ctrl+Shift+Z', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.click('JH');
  for (const redo of ['Control+y', 'Control+Shift+Z']) {
    await game.expectMoves(1);
    await page.keyboard.press('Control+z');
    await game.expectMoves(0);
    await page.keyboard.press(redo);
  }
  await game.expectMoves(1);
});

test('shows each column its number, and takes numbers of two digits', async ({ host, page }) => {
  const game = await (
    await host.open('<castellan-game variant="bakers-dozen" deal="1"></castellan-game>')
  ).ready();
  const numberOver = (column: Element) => getComputedStyle(column, '::before').content;
  expect(await game.pile('column-13').evaluate(numberOver)).toContain('"13"');
  await game.click('AD');
  await game.expectMoves(1);
  // The 5 of clubs is now the chosen card. It fits neither column, and the refusal tells which was meant.
  await game.stopClock();
  await page.keyboard.type('12');
  await expect(game.part('notice')).toContainText('does not fit on the 2 of diamonds');
  await page.keyboard.type('1');
  await page.clock.runFor(600);
  await expect(game.part('notice')).toContainText('is there already');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('wins by taps and touch drags', async ({ host, page }) => {
    const game = await host.openBoard(TWO_FROM_WON, 'fastness');
    await game.tap('JH');
    await game.expectIn('JH', 'foundation-hearts');
    await game.swipe('KC', 'cell-2');
    await game.expectMoves(2);
    await game.expectIn('KC', 'cell-2');
    await game.swipe('KD', 'column-8');
    await expect(game.panel('You won!')).toBeVisible();
    await expectAccessible(page);
  });

  test('cuts no label of the home page short', async ({ page, server }) => {
    await page.goto(server.url);
    await new GamePage(page).ready();
    const isCut = (label: Element) => label.scrollWidth > label.clientWidth;
    expect(await page.getByRole('button', { name: 'Log in' }).evaluate(isCut)).toBe(false);
    const [width, wanted] = await page.getByLabel('Kind of deal').evaluate((select) => {
      const shown = select.clientWidth;
      select.style.minWidth = 'max-content';
      return [shown, select.clientWidth];
    });
    expect(width).toBeGreaterThanOrEqual(wanted);
  });

  test('keeps each card of a 19-card column legible and on the table', async ({ host, page }) => {
    const game = await host.openBoard(LONGEST_COLUMN);
    const boxes = await game
      .pile('column-1')
      .locator('[data-card]')
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
    const table = (await game.part('table').boundingBox())!;
    expect(boxes).toHaveLength(19);
    expect(boxes[0].width).toBeGreaterThan(38);
    // A rank is drawn in the top 40% of a card's width.
    for (let i = 1; i < 19; i++)
      expect(boxes[i].top - boxes[i - 1].top).toBeGreaterThan(0.4 * boxes[i].width);
    expect(boxes[18].bottom).toBeLessThanOrEqual(table.y + table.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });
});
