import type { Page } from '@playwright/test';
import { VARIANT_IDS } from '../../src/core/families/variants.js';
import { LONGEST_COLUMN } from './boards.js';
import { expect, test } from './fixtures.js';
import { type GamePage, overlap } from './game-page.js';

const WHOLE_PAGE =
  '<style>body { margin: 0 } h1 { display: none }</style><castellan-game deal="1"></castellan-game>';

const SCREENS = [
  { name: 'a laptop', width: 1366, height: 657, narrowestCard: 75 },
  { name: 'a phone', width: 360, height: 740, narrowestCard: 33 },
  { name: 'a phone on its side', width: 740, height: 360, narrowestCard: 42 },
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
      expect(cards, variant).toHaveLength(52);
      expect(cards[0].width, variant).toBeGreaterThan(narrowestCard);
      expect(table.width / width, variant).toBeGreaterThan(0.75);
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
