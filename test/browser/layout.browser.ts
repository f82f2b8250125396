import type { Page } from '@playwright/test';
import { VARIANT_IDS, VARIANTS } from '../../src/core/families/variants.js';
import { LONGEST_COLUMN } from './boards.js';
import { expect, test } from './fixtures.js';
import { GamePage, overlap } from './game-page.js';

const WHOLE_PAGE =
  '<style>body { margin: 0 } h1 { display: none }</style><castellan-game deal="1"></castellan-game>';

const SCREENS = [
  { name: 'a laptop', width: 1366, height: 657, narrowestCard: 70 },
  { name: 'a phone', width: 360, height: 740, narrowestCard: 32 },
  { name: 'a small phone', width: 360, height: 640, narrowestCard: 32 },
  { name: 'a phone on its side', width: 740, height: 360, narrowestCard: 37 },
];

const boxesOf = (game: GamePage, selector: string) =>
  game.element
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const isOnScreen = (page: Page, { left, right, top, bottom }: DOMRect) =>
  left >= 0 && top >= 0 && right <= page.viewportSize()!.width && bottom <= page.viewportSize()!.height;

for (const { name, width, height, narrowestCard } of SCREENS) {
  test(`shows every variant's cards and buttons together on ${name}`, async ({ host, page }) => {
    await page.setViewportSize({ width, height });
    const game = await host.open(WHOLE_PAGE);
    for (const variant of VARIANT_IDS) {
      await game.set({ variant });
      await expect.poll(async () => (await game.game())?.variant).toBe(variant);
      const [cards, piles, buttons] = await Promise.all(
        ['.card', '.pile', '.game .button'].map((selector) => boxesOf(game, selector)),
      );
      const [table] = await boxesOf(game, '.table');
      expect(cards, variant).toHaveLength(VARIANTS[variant].deck.length);
      expect(cards[0].width, variant).toBeGreaterThan(narrowestCard);
      expect(Math.max(table.width / width, table.height / height / 0.8), variant).toBeGreaterThan(0.75);
      expect(
        [...cards, ...piles, ...buttons].filter((box) => !isOnScreen(page, box)),
        variant,
      ).toEqual([]);
    }
  });
}

test('keeps a notice off the card that it names, however the page is scrolled', async ({ host, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const game = await host.openBoard(LONGEST_COLUMN);
  await game.card('4H').evaluate((card: HTMLElement) => card.click());
  await expect(game.part('notice')).toContainText('4 of hearts');
  const isClear = async () =>
    !overlap((await game.part('notice').boundingBox())!, (await game.card('4H').boundingBox())!);
  for (const block of ['end', 'center', 'start'] as const) {
    await game.card('4H').evaluate((card, where) => card.scrollIntoView({ block: where }), block);
    await expect.poll(isClear).toBe(true);
    await expect(game.part('notice')).toBeInViewport();
  }
});

test.describe('on a small phone, under a page heading', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('keeps Undo and Hint on the screen, and numbers the columns', async ({ page, server }) => {
    await page.goto(`${server.url}/?variant=eight-off&deal=1`);
    const game = await new GamePage(page).ready();
    for (const name of ['undo', 'hint']) await expect(game.part(name)).toBeInViewport({ ratio: 1 });
    const number = await game.pile('column-7').evaluate((pile) => getComputedStyle(pile, '::before').content);
    expect(number).toContain('"7"');
  });

  test("keeps a review's buttons on the screen when the phone is on its side", async ({ page, server }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    await page.goto(`${server.url}/?variant=freecell&deal=1`);
    const game = new GamePage(page);
    await game.playOne();
    await game.button('Your games').click();
    await game.button('Review').click();
    await page.evaluate(() => scrollTo(0, 0));
    for (const name of ['Next move', 'Try from here'])
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  });

  test('leaves the title its room beside a wide logo', async ({ host, page }) => {
    await page.setViewportSize({ width: 390, height: 740 });
    const logo = '<svg slot="logo" width="144" height="36"></svg>';
    const game = await (await host.open(`<castellan-game deal="1">${logo}</castellan-game>`)).ready();
    const [title, stats, mark] = [
      ...(await boxesOf(game, '.title, .stats')),
      await page.locator('[slot=logo]').boundingBox(),
    ];
    expect(title.width).toBeGreaterThan(100);
    expect([overlap(mark, title), overlap(mark, stats)]).toEqual([false, false]);
  });
});
