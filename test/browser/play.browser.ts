import { ONE_FROM_STUCK, RUN_WITH_NO_ROOM, TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { overlap } from './game-page.js';

test('wins a whole deal by clicks and drags, embedded on another origin', async ({ host, api, page }) => {
  const game = await host.open('<castellan-game variant="stronghold" difficulty="easy"></castellan-game>');
  await game.ready();
  await expect(game.part('title')).toContainText(/Stronghold\s*Deal \d+ · Easy/);
  await expectAccessible(page);

  const { moves } = await api.getSolution((await game.game()).dealId);
  const used = await game.play(moves);
  expect(Math.min(used.clicks, used.drags)).toBeGreaterThan(0);

  await expect(game.panel('You won!')).toContainText(`Moves${moves.length}`);
  await expectAccessible(page);
  expect((await host.events('move')).map(({ move }) => move.card)).toEqual(moves.map(({ card }) => card));
  expect((await host.events('win')).map((event) => event.game.status)).toEqual(['won']);

  await game.panel('You won!').getByRole('button', { name: 'New deal' }).click();
  await game.expectMoves(0);
});

test('drags a run, lighting just the piles that can take it', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.drag('QH', 'column-2', async () => {
    expect(await game.litPiles()).toEqual(['column-1', 'column-2', 'column-7', 'column-8']);
  });
  await game.expectMoves(1);
  expect((await game.game()).board.columns[1]).toEqual(['JD', 'KD', 'QH', 'JH']);
  expect(await game.litPiles()).toEqual([]);
});

test('puts back a card that is dropped where it cannot go, and says so', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const before = await game.pointOn(game.card('KC'));
  await game.drag('KC', 'column-3');
  await expect(game.part('notice')).toHaveText(
    'The King of clubs does not fit on the Jack of hearts: a card goes on one that is a rank higher.',
  );
  expect(await game.pointOn(game.card('KC'))).toEqual(before);
  await game.click('JC');
  await expect(game.part('notice')).toHaveText('The Jack of clubs is covered by another card.');
  await game.expectMoves(0);
});

test('plays a double click as one move', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.stopClock();
  await game.card('JH').dblclick();
  await game.expectIn('JH', 'foundation-hearts');
  await game.button('Undo').click();
  await game.expectIn('JH', 'column-3');
  await game.expectMoves(0);
});

test('takes a click on a card that has just been dropped', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.stopClock();
  // Both clicks and the end of the drag fall on one spot.
  await game.click('QD');
  await game.drag('JH', 'column-6');
  await game.click('JH');
  await game.expectIn('JH', 'foundation-hearts');
});

test('takes a card back from its foundation where the variant allows it', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON, 'penelopes-web');
  await game.drag('TC', 'column-3');
  await game.expectMoves(1);
  await game.expectIn('TC', 'column-3');
});

test('with Autoplay off, a click moves nothing until a pile is chosen', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.turnOff('Autoplay');
  const before = await game.game();
  await game.click('JH');
  await expect(game.card('JH')).toHaveAttribute('aria-pressed', 'true');
  await game.expectIn('JH', 'column-3');
  expect(await game.game()).toEqual(before);

  await game.click('QD');
  await game.expectIn('JH', 'column-6');
  await game.expectMoves(1);

  await game.button('New deal').click();
  await game.expectMoves(0);
  await page.reload();
  expect((await (await game.ready()).game()).settings.autoplay).toBe(false);
});

test('shows auto complete card by card before the won screen', async ({ host, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const game = await host.openBoard(TWO_FROM_WON);
  await game.click('KC');
  await game.expectMoves(1);
  const counts = await game.element.evaluateHandle(({ shadowRoot }) => {
    const seen = new Set<number>();
    const count = () => seen.add(shadowRoot!.querySelectorAll('.foundation .card').length);
    new MutationObserver(count).observe(shadowRoot!, { childList: true, subtree: true });
    return seen;
  });
  await game.click('KD');
  await expect(game.panel('You won!')).toBeVisible();
  expect(await counts.evaluate((seen) => [...seen])).toEqual(Array.from({ length: 13 }, (_, i) => 40 + i));
});

test('waits for the player with Auto complete off, and finishes when it is turned on', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.turnOff('Auto complete');
  await game.click('KC');
  await game.click('KD');
  await game.expectMoves(2);
  expect((await game.game()).status).toBe('playing');
  await game.button('Settings').click();
  await game.element.getByRole('checkbox', { name: 'Auto complete' }).click();
  await expect(game.panel('You won!')).toBeVisible();
});

test('undoes, redoes and restarts', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const { board } = await game.game();
  await expect(game.button('Undo')).toBeDisabled();
  await game.click('JH');
  await game.click('JS');
  await game.expectMoves(2);
  await game.button('Undo').click();
  await game.expectIn('JS', 'column-5');
  await game.button('Redo').click();
  await game.expectIn('JS', 'foundation-spades');
  await game.button('Restart').click();
  await game.expectMoves(0);
  expect((await game.game()).board).toEqual(board);
});

test('deals as chosen, and offers the way back to a game left unfinished', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.click('JH');
  await game.element.getByLabel('Kind of deal').selectOption('Medium');
  await game.button('New deal').click();
  await expect(game.part('title')).toContainText('Medium', { timeout: 60_000 });
  await game.button('Back to the last game').click();
  await game.expectIn('JH', 'foundation-hearts');
});

test('lights and explains a hint, and plays it on request', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await page.route('**/hints?*', async (route) => {
    await expect(game.part('notice')).toHaveText('Looking for a way to win…');
    await route.continue();
  });
  await game.button('Hint').click();
  await expect(game.button('Play it')).toBeVisible();
  const [{ hint }] = await host.events('hint');
  await expect(game.part('notice')).toContainText(hint.explanation);
  await expect(game.card(hint.move.card)).toHaveClass(/hinted/);
  expect(await game.litPiles()).toEqual([expect.stringContaining(hint.move.to)]);
  const arrow = (await game.part('arrows').locator('.advised').boundingBox())!;
  for (const end of [game.card(hint.move.card), game.element.locator('.target')])
    expect(overlap(arrow, (await end.boundingBox())!)).toBe(true);
  await expectAccessible(page);
  await game.button('Play it').click();
  await game.expectMoves(1);
});

test('shows the stuck screen, from which a move can be undone', async ({ host, page }) => {
  const game = await host.openBoard(ONE_FROM_STUCK);
  await game.click('5H');
  const panel = game.panel('No moves left');
  await expect(panel).toBeVisible();
  await expectAccessible(page);
  expect(await host.events('stuck')).toHaveLength(1);
  await panel.getByRole('button', { name: 'Undo' }).click();
  await game.expectIn('5H', 'column-1');
  await game.click('5H');
  await panel.press('Control+z');
  await game.expectMoves(0);
  await game.button('Hint').click();
  await expect(game.part('notice')).toContainText('This deal cannot be won');
});

test('goes back from a lost position to a winnable one', async ({ host }) => {
  const game = await host.open('<castellan-game deal="12"></castellan-game>');
  await game.ready();
  // Deal 12 is winnable, and this first move loses it.
  await game.click('TS');
  await game.click('4S');
  await game.button('Hint').click();
  await game.button('Go back 2 moves').click();
  await game.expectMoves(0);
  await game.button('Hint').click();
  await expect(game.part('notice')).toContainText('You can win in');
});

test('explains the variant, with its tips', async ({ host, api, page }) => {
  const variant = (await api.listVariants()).items.find(({ id }) => id === 'penelopes-web')!;
  const game = await host.open('<castellan-game variant="penelopes-web" deal="1"></castellan-game>');
  await (await game.ready()).button('How to play').click();
  const panel = game.panel(/How to play/);
  await expect(panel).toContainText(variant.howToPlay);
  await expect(panel.getByRole('listitem')).toHaveText(variant.tips);
  await expectAccessible(page);
});

test('says why a move is refused', async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON, 'penelopes-web');
  const notice = game.part('notice');
  await game.drag('QD', 'column-8');
  await expect(notice).toHaveText('An empty column takes only a King.');
  await game.drag('KS', 'column-8');
  await expect(notice).toHaveText('The King of spades is covered by another card. Cards move one at a time.');
  await game.button('Dismiss').click();
  await expect(notice).toHaveText('');

  await host.openBoard(RUN_WITH_NO_ROOM);
  // A click straight after a drag is no double click.
  await game.stopClock();
  await game.drag('QH', 'column-1');
  await expect(notice).toHaveText('That run is too long: there is room to move 1 card there.');
  await game.click('QH');
  await expect(notice).toContainText('nowhere to go. That run is too long');
});

test('takes a restart back in one step, after a reload too', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  await game.click('JH');
  await game.click('JS');
  await game.expectMoves(2);
  await game.button('Restart').click();
  await game.expectMoves(0);
  await game.button('Undo the restart').click();
  await game.expectMoves(2);

  await game.button('Restart').click();
  await game.expectMoves(0);
  await page.reload();
  await game.button('Undo').click();
  await game.expectMoves(2);
  await game.button('Undo').click();
  await game.expectMoves(1);
});

test('offers a winnable deal in place of one that cannot be won', async ({ host }) => {
  const game = await (await host.open('<castellan-game deal="2"></castellan-game>')).ready();
  await game.button('Hint').click();
  await game.button('Deal a winnable one').click();
  await expect(game.part('title')).toContainText(/Easy|Medium|Hard/, { timeout: 60_000 });
});

test('sends safe cards home with auto-home, at once, and undoes them with their move', async ({
  host,
  network,
}) => {
  const markup = `<castellan-game variant="freecell" deal="1" auto-home server="${network.url}"></castellan-game>`;
  const game = await (await host.open(markup)).ready();
  await game.drag('3D', 'cell-1');
  await game.expectMoves(1);
  network.hold();
  await game.drag('2C', 'cell-2');
  await game.expectIn('AS', 'foundation-spades');
  await game.expectIn('2C', 'foundation-clubs');
  network.release();
  await game.expectMoves(2);
  await expect(game.element.locator('[aria-live]')).toContainText('3 cards went home');
  await game.button('Undo').click();
  await game.expectMoves(1);
  await game.expectIn('AS', 'column-6');

  // The player's own choice outlasts the site's default.
  await game.turnOff('Auto home');
  expect((await game.newDeal()).settings.autoHome).toBe(false);
});

test('words its help for the settings in force', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const help = game.panel(/How to play/);
  await game.button('How to play').click();
  await expect(help).toContainText(/tap a card to play it.*go home by themselves/);
  await page.keyboard.press('Escape');
  await game.turnOff('Autoplay');
  await game.turnOff('Auto complete');
  await game.button('How to play').click();
  await expect(help).toContainText('to pick it up and then the pile');
  await expect(help).not.toContainText(/as a click does|go home by themselves|Send it to a free cell/);
});

test('is silent until the player asks for sound', async ({ host, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { tones: 0 });
    OscillatorNode.prototype.connect = ((next) => ((window as any).tones++, next)) as any;
  });
  const tones = () => page.evaluate(() => (window as any).tones);
  const game = await host.openBoard(TWO_FROM_WON);
  await game.click('JH');
  await game.expectMoves(1);
  expect(await tones()).toBe(0);
  await game.button('Settings').click();
  await game.element.getByRole('checkbox', { name: 'Sound' }).check();
  await page.reload();
  await (await game.ready()).click('JS');
  expect(await tones()).toBeGreaterThan(0);
});
