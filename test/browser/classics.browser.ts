// The games with a stock.
import { VARIANT_IDS } from '../../src/core/families/variants.js';
import type { Game, Move } from '../../client/sdk/index.js';
import { SPIDER_ENDING } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';
import type { GamePage } from './game-page.js';

const ONE_OF_EACH = ['klondike-three', 'spider-two-suits', 'pyramid', 'tripeaks', 'golf'];
/** The API plays a game up to here, and hints in the browser play the rest. MOVES_BY_HINTS=999 plays it all. */
const LAST_MOVES = Number(process.env.MOVES_BY_HINTS ?? 5);

const markup = (variant: string, attributes = '') =>
  `<castellan-game variant="${variant}" deal="1" ${attributes}></castellan-game>`;

/** A move of a card if there is one, and every fourth time the stock's. */
function nextMove({ legalMoves, moveCount }: Game): Move {
  const clicks = legalMoves.filter(
    ({ click, card }) => click && (card === 'stock') === (moveCount % 4 === 1),
  );
  return clicks[0] ?? legalMoves.at(-1)!;
}

/** The table shows the cards that the server says are face up, and no others. */
async function expectTableOf(game: GamePage) {
  const { board } = await game.game();
  const facesIn = (piles: string) =>
    game.element
      .locator(piles)
      .evaluateAll((all) =>
        all.map((pile) =>
          Array.from(pile.querySelectorAll<HTMLElement>('[data-card]'), (card) => card.dataset.card),
        ),
      );
  expect(await facesIn('.pile.column')).toEqual(board.columns);
  expect((await facesIn('.pile.waste')).flat()).toEqual(board.waste);
  expect((await facesIn('.pile.stock')).flat()).toEqual(board.stockTop ? [board.stockTop] : []);
  await expect(game.element.locator('.column .back')).toHaveCount(board.faceDown.reduce((a, b) => a + b));
}

for (const variant of VARIANT_IDS) {
  test(`wins ${variant} by hints`, async ({ host, api, page }) => {
    const { token } = await api.createPlayer();
    const player = api.withToken(token);
    let number = 1;
    while (
      (await api.analyseDeal((await api.getNumberedDeal(variant, number)).id, { wait: 25 })).verdict !==
      'winnable'
    )
      number++;
    const { id, dealId } = await player.createGame({ variant, number });
    const opening = (await api.getSolution(dealId)).moves.slice(0, -LAST_MOVES);
    if (opening.length > 0) await player.playMoves(id, { moves: opening });

    const game = await host.open(`<castellan-game variant="${variant}" token="${token}"></castellan-game>`);
    await game.expectGame(id);
    for (let now = await game.game(); now.status !== 'won'; now = await game.game()) {
      await game.part('hint').press('h');
      await game.button('Play it').press('Enter');
      await game.expectMoves(now.moveCount + 1);
    }
    await expect(game.panel('You won!')).toBeVisible();
    await expectTableOf(game);
    if (ONE_OF_EACH.includes(variant)) await expectAccessible(page);
  });
}

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  for (const variant of ONE_OF_EACH) {
    test(`plays ${variant}, and takes it all back`, async ({ host }) => {
      const game = await (await host.open(markup(variant))).ready();
      for (let count = 1; count <= 6; count++) {
        const move = nextMove(await game.game());
        await game.tap(move.card === 'stock' ? game.pile('stock') : game.card(move.card, move.from));
        if (variant === 'pyramid' && move.card !== 'stock' && move.to !== 'discard')
          await game.tap(game.pile(move.to === 'stock' ? 'stock-top' : move.to));
        await game.expectMoves(count);
        expect((await game.game()).lastMoves[0]).toMatchObject({
          card: move.card,
          from: move.from,
          to: move.to,
        });
        await expectTableOf(game);
        await game.pause();
      }
      await game.tap(game.button('Undo'), 6);
      await game.expectMoves(0);
      await expectTableOf(game);
    });
  }
});

for (const variant of ONE_OF_EACH) {
  test(`plays ${variant} by keyboard, saying what turns up`, async ({ host, page }) => {
    const game = await (await host.open(markup(variant))).ready();
    const said = game.element.locator('[aria-live]');
    const walkTo = async (pile: string) => {
      const focused = game.pile(pile === 'stock' ? 'stock-top' : pile).locator(':focus');
      for (let steps = 0; (await focused.count()) === 0; steps++) {
        expect(steps).toBeLessThan(40);
        await page.keyboard.press('ArrowLeft');
      }
    };
    await game.part('table').locator('[tabindex="0"]').focus();
    await expectAccessible(page);
    let move: Move | undefined;
    for (let count = 1; !move; count++) {
      await page.keyboard.press('d');
      await game.expectMoves(count);
      await expect(said).toContainText(/(Draw from the stock|Deal a row)\. Turned up: \w+ of \w+/);
      move = (await game.game()).legalMoves.find(
        ({ count, to, card }) => count === 1 && card !== 'stock' && to !== 'foundation',
      );
    }
    await walkTo(move.from);
    await page.keyboard.press('Space');
    await expect(said).toContainText('picked up. It can go');
    await walkTo(move.to);
    await page.keyboard.press('Space');
    await expect
      .poll(async () => (await game.game()).lastMoves[0])
      .toMatchObject({ card: move.card, to: move.to });
    await expect(game.part('table').locator(':focus')).toBeVisible();
  });

  test(`reviews ${variant}, along the player's line and the best one`, async ({ host, page }) => {
    const game = await (await host.open(markup(variant).replace('deal="1"', 'winnable'))).ready();
    await expect(game.part('title')).toContainText('Shuffled deal');
    await game.pile('stock').click();
    await game.expectMoves(1);
    await game.button('Your games').click();
    await game.button('Review').click();
    const bar = game.part('review-bar');
    await expect(bar).toContainText(/Move 1 of 1: (Draw|Deal)/);
    await page.keyboard.press('End');
    await expectTableOf(game);
    await game.button('Take the hint').click();
    await game.button('Best line').click();
    await bar.getByRole('slider').press('End');
    await expect(game.element.locator('.column .card')).toHaveCount(0);
    await bar.getByRole('slider').press('ArrowLeft');
    await game.button('Try from here').click();
    await game.ready();
    await expectTableOf(game);
    expect((await game.game()).moveCount).toBeGreaterThan(20);
  });
}

test('shows moves at once while the server is slow, and turns their cards when it answers', async ({
  host,
  network,
}) => {
  const game = await (await host.open(markup('klondike', `server="${network.url}"`))).ready();
  const { legalMoves } = await game.game();
  const move = legalMoves.find(({ click, from }) => click && /column-[2-7]/.test(from))!;
  await game.stopClock();
  network.hold();
  await game.pile('stock').click({ clickCount: 3 });
  await game.click(move.card);
  await expect(game.pile('waste').locator('.back')).toHaveCount(3);
  await expect(game.pile(move.from).locator('[data-card]')).toHaveCount(0);
  await expect(game.button(/^Draw from the stock, 21 cards left/)).toBeVisible();
  const other = (await game.game()).board.columns.flat().find((card) => card !== move.card)!;
  await game.drag(other, move.from);
  await expect(game.part('notice')).toContainText('still face down');
  await game.expectMoves(0);

  network.release();
  await game.expectMoves(4);
  await expectTableOf(game);
  await expect(game.part('score')).toHaveText(String((await game.game()).score));
});

test('keeps a card in hand while the server turns another up', async ({ host, network }) => {
  const game = await (await host.open(markup('pyramid', `server="${network.url}"`))).ready();
  const pair = (await game.game()).legalMoves.find(({ from, to }) =>
    [from, to].every((pile) => pile.startsWith('column')),
  )!;
  await game.stopClock();
  network.hold();
  await game.pile('stock').click();
  await game.click(pair.card);
  network.release();
  await game.expectMoves(1);
  await game.pile(pair.to).click();
  await game.expectMoves(2);
  await expect(game.pile('discard').locator('.card')).toHaveCount(2);
});

test('counts the redeals down, and explains their end', async ({ host }) => {
  const game = await (await host.open(markup('pyramid'))).ready();
  for (const left of [2, 1, 0]) {
    await expect(game.part('redeals')).toHaveText(String(left));
    for (let count = 0; count < 25; count++) await game.part('table').locator('[tabindex="0"]').press('d');
  }
  await game.expectMoves(74);
  await game.button('The stock is used up, 0 redeals left').click();
  await expect(game.part('notice')).toContainText('redeal');

  await game.button('Settings').click();
  await expect(game.element.getByRole('checkbox')).toHaveCount(1);
});

test("tells Spider's twins apart, sends a run home, and explains a refused deal", async ({ host, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = await host.openBoard(SPIDER_ENDING, 'spider-one-suit');
  await game
    .pile('column-3')
    .locator('[data-card=AS]')
    .first()
    .click({ position: { x: 20, y: 8 } });
  await expect(game.part('notice')).toHaveText('The Ace of spades is covered by another card.');

  await game.card('AS', 'column-2').click();
  await game.expectMoves(1);
  await expect(game.element.locator('[aria-live]')).toContainText(
    '13 cards went home. Turned up: 9 of spades.',
  );
  await expect(game.pile('foundation-spades-6').locator('.card')).toHaveCount(13);
  await expectTableOf(game);

  await game.button('Deal a row, 1 deal left').click();
  await expect(game.part('notice')).toContainText(/empty/i);
});

test("lets a site theme the cards' backs", async ({ host }) => {
  const game = await (
    await host.open(markup('klondike', 'style="--castellan-card-back: rgb(1, 2, 3)"'))
  ).ready();
  const colour = await game
    .part('back')
    .first()
    .evaluate((card) => getComputedStyle(card, '::after').backgroundColor);
  expect(colour).toBe('rgb(1, 2, 3)');
});
