import { TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';

test('finds the losing move, shows a better one, and plays on from there', async ({ host, api, page }) => {
  const game = await (await host.open('<castellan-game deal="12"></castellan-game>')).ready();
  // Deal 12 is winnable, and this first move loses it.
  await game.click('TS');
  await game.click('4S');
  await game.expectMoves(2);
  const { id } = await game.game();
  await game.button('Hint').click();
  await game.button('Review').click();

  const bar = game.part('review-bar');
  await expect(bar).toContainText('That counts as a hint.');
  const player = api.withToken(await game.element.evaluate((element: any) => element.guestToken));
  expect((await player.getGame(id)).hintCount).toBe(1);
  await game.button('Take the hint').click();
  await expect(bar).toContainText(/Move 1 lost the game\. Par, the shortest win known, is \d+\./);
  await expect(bar).toContainText(/Move 1 of 2: 10 of spades .* This loses\. Better: /);
  await expect(game.part('arrows').locator('.losing, .advised')).toHaveCount(2);
  expect((await player.getGame(id)).hintCount).toBe(2);
  await expectAccessible(page);
  await bar.getByRole('slider').press('ArrowRight');
  await expect(bar).toContainText('Move 2 of 2: 4 of spades');
  await game.button('Losing move').click();
  await game.button('Try from here').click();
  await expect(bar).toBeHidden();
  await expect.poll(() => game.game()).toMatchObject({ id, moveCount: 0, canRedo: true });
});

test('compares a win with par, plays the best line, and starts a new game from it', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.drag('JS', 'column-6');
  await game.click('KC');
  await game.click('KD');
  await game.button('Review').click();
  const won = await game.game();

  const bar = game.part('review-bar');
  await expect(bar).toContainText(
    'You won in 3 moves. Par, the shortest win known, is 2. 1 move was not needed.',
  );
  await expect(bar).toContainText('Jack of spades to column 6. It was not needed.');
  await game.expectIn('JS', 'column-5');
  await game.button('Best line').click();
  await expect(bar).toContainText(
    'takes 2 moves. Auto complete then plays the last 12 cards.The last position.',
  );
  await expect(game.button('Try from here')).toBeDisabled();
  await game.button('Previous move').click();
  await game.button('Try from here').click();
  await game.ready();
  expect(await game.game()).toMatchObject({
    dealId: won.dealId,
    status: 'playing',
    moveCount: 1,
    settings: won.settings,
  });
});

test('steps through the moves of auto home with the move that caused them, and takes no hint when hints are off', async ({
  host,
  page,
}) => {
  const game = await (
    await host.open('<castellan-game variant="freecell" deal="1" auto-home hints="false"></castellan-game>')
  ).ready();
  await game.drag('3D', 'cell-1');
  await game.drag('2C', 'cell-2');
  await game.expectMoves(2);
  await game.button('Your games').click();
  await game.button('Review').click();
  await expect(game.part('review-bar')).toContainText('Move 1 of 2');
  await game.expectIn('AS', 'column-6');
  await page.keyboard.press('End');
  await game.expectIn('AS', 'foundation-spades');
  await page.keyboard.press('Escape');
  await game.ready();
  await page.reload();
  expect(await (await game.ready()).game()).toMatchObject({ moveCount: 2, hintCount: 0 });
});
