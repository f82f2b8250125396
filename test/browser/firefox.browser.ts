// Playwright drives only its own build of Firefox, so a stock one is driven by Puppeteer, over WebDriver BiDi.
import { launch, type Page } from 'puppeteer-core';
import { expect, test } from './fixtures.js';

const FIREFOX = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

/** A point on the strip of a card or pile that is never covered, once the cards are at rest. */
function pointOn(page: Page, selector: string) {
  return page.evaluate(async (wanted) => {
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

  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${server.url}/?variant=freecell&deal=1&lang=en`);
    const game = () => page.evaluate(() => (document.querySelector('castellan-game') as any)?.game);
    await expect.poll(game).toMatchObject({ dealId: id });

    for (const [index, { card, to }] of moves.entries()) {
      const isClick = (await game()).legalMoves.some(
        (move) => move.click && move.card === card && move.to === to,
      );
      const pile = to === 'foundation' ? `foundation-${SUITS[card[1]]}` : to;
      await page.mouse.move(...(await pointOn(page, `[data-card="${card}"]`)));
      await page.mouse.down();
      if (!isClick || index % 2)
        await page.mouse.move(...(await pointOn(page, `[data-pile="${pile}"]`)), { steps: 3 });
      await page.mouse.up();
      await expect.poll(game, { intervals: [50] }).toMatchObject({ moveCount: index + 1 });
    }
    const text = () => page.evaluate(() => document.querySelector('castellan-game')!.shadowRoot!.textContent);
    await expect.poll(text).toContain('You won!');
    expect([(await game()).status, errors]).toEqual(['won', []]);
  } finally {
    await browser.close();
  }
});
