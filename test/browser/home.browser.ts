import { de } from '../../src/core/messages/home/de.js';
import { en } from '../../src/core/messages/home/en.js';
import { addDays, DAY_MS, fromNow } from './contest-site.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';
import { chooseVariant, leaderRows, submit } from './home-page.js';

const MARKUP = '<img src=x onerror=alert(1)>';

test('plays with no sign-up, and shares a deal by link', async ({ page, server, browser }) => {
  await page.goto(server.url);
  const game = await new GamePage(page).ready();
  await chooseVariant(page, 'Fastness');
  await expect(game.part('title')).toContainText(/Fastness\s*Deal/);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  const { board, dealNumber } = await game.game();
  const link = `${server.url}/?variant=fastness&deal=${dealNumber}`;
  await expect(page.getByLabel('Link to this deal')).toHaveValue(link);
  const friend = await browser.newPage();
  await friend.goto(link);
  expect((await (await new GamePage(friend).ready()).game()).board).toEqual(board);
  const picture = await friend.getByRole('link', { name: 'Picture of the deal' }).getAttribute('href');
  await friend.goto(`${server.url}/${picture}`);
  await expect(friend.locator('svg [data-card]')).toHaveCount(52);
  await friend.close();

  await page.goBack();
  await expect(game.part('title')).toContainText('Streets and Alleys');
});

test('copies a snippet that works on another site', async ({ page, context, server, host }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${server.url}/?variant=siegecraft`);
  await page.locator('#embed').getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const game = await host.open(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(game.part('title')).toContainText(/Siegecraft\s*Deal/);
});

test("carries a guest's game into their account, and leaves it there on logging out", async ({
  page,
  server,
  expectedErrors,
}) => {
  await page.goto(`${server.url}/?variant=fastness&deal=1`);
  const game = await new GamePage(page).ready();
  await game.drag('6S', 'cell-1');
  await game.expectMoves(1);
  const { id } = await game.game();

  await page.getByRole('button', { name: 'Log in' }).click();
  await page.getByRole('button', { name: 'New here? Register' }).click();
  await expectAccessible(page);
  await submit(page, 'Register', 'guest_no_more');
  await page.getByRole('button', { name: 'guest_no_more' }).click();
  expect((await (await game.ready()).game()).id).toBe(id);

  // The new guest may not see the member's game, and a wrong password is refused.
  expectedErrors.push(/404.*games/, /401.*login/);
  await page.getByRole('button', { name: 'Log out' }).click();
  await game.expectMoves(0);
  await page.getByRole('button', { name: 'Log in' }).click();
  await submit(page, 'Log in', 'guest_no_more', 'not the password');
  await expect(page.getByRole('alert')).toContainText(/password/i);
  await submit(page, 'Log in', 'guest_no_more');

  await page.getByRole('button', { name: 'guest_no_more' }).click();
  page.once('dialog', (confirmation) => void confirmation.accept());
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByRole('button', { name: 'Log in' })).toBeVisible();
});

test('wins the daily as a member, whose name full of markup shows as text', async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${server.url}/?variant=fastness`);
  const game = new GamePage(page);
  await page.getByRole('link', { name: 'Daily' }).click();
  await game.element.getByRole('button', { name: 'Register' }).click();
  await submit(page, 'Register', 'daily_player');
  await page.getByRole('button', { name: 'daily_player' }).click();
  await page.getByLabel('Name on the leaderboard').fill(MARKUP);
  await page.getByRole('button', { name: 'Save' }).click();

  await game.button('Start').click();
  await (await game.ready()).button('Hint').click();
  await game.button('Take the hint').click();
  // The daily's solution is withheld, so the way is found by hints.
  while ((await game.game()).status !== 'won') {
    const { moveCount } = await game.game();
    await game.button('Play it').click();
    await game.expectMoves(moveCount + 1);
    await page.keyboard.press('h');
  }

  await expect(game.panel('You won!')).toContainText('marked as assisted');
  await expect(leaderRows(page).filter({ hasText: MARKUP })).toContainText(`${MARKUP}you, assisted`);
  await expect(page.locator('#leaders')).toContainText('stops where auto complete could take over');
  await page.getByRole('button', { name: 'Week' }).click();
  await expect(page.getByRole('columnheader', { name: 'Wins' })).toBeVisible();
  await expect(leaderRows(page).filter({ hasText: MARKUP })).toContainText('you, 1 assisted');
  await expect(page.getByRole('button', { name: MARKUP })).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await expect(page.locator('#record')).toContainText('Your streak1 day');
  await expectAccessible(page);

  await game.panel('You won!').getByRole('button', { name: 'Calendar' }).click();
  await game.button('Month before').click();
  await game.part('day').first().click();
  await expect(game.panel('The daily board')).toContainText('archive');
  await game.button('Start').click();
  await expect(game.part('title')).toContainText('unranked');
});

test('lists every variant, each with a description of its own', async ({ page, server, api }) => {
  await page.goto(server.url);
  await page.locator('#variant-button').click();
  const names = (await api.listVariants()).items.map(({ name }) => name);
  await expect(page.locator('#variants a')).toHaveCount(names.length);
  expect((await page.locator('#variants strong').allTextContents()).sort()).toEqual(names.sort());
  expect(new Set(await page.locator('#variants span').allTextContents()).size).toBe(names.length);
  await expectAccessible(page);
});

test('comes Back to the game being played, and not to the deal that the address first named', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/?variant=fastness&deal=4`);
  const game = await new GamePage(page).ready();
  await game.button('New deal').click();
  await expect.poll(async () => (await game.game())?.dealNumber ?? 4).not.toBe(4);
  const { id, dealNumber, board } = await (await game.ready()).game();
  await expect(page).toHaveURL(`${server.url}/?variant=fastness&deal=${dealNumber}`);
  await game.drag(board.columns[0].at(-1), 'cell-1');
  await game.expectMoves(1);

  await chooseVariant(page, 'Citadel');
  await expect(game.part('title')).toContainText(/Citadel\s*Deal/);
  await page.goBack();
  await game.expectMoves(1);
  expect((await game.game()).id).toBe(id);
});

test('words an outage for players, and clears it when it ends', async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/503/);
  await page.route('**/v1/**', (route) =>
    route.fulfill({ status: 503, body: '<h1>upstream connect error</h1>' }),
  );
  await page.goto(`${server.url}/?variant=fastness`);
  await page.getByRole('link', { name: 'Daily' }).click();
  await expect(page.locator('#leaders')).toContainText('The leaderboard cannot be reached just now');
  await page.locator('#variant-button').click();
  await expect(page.locator('#variants-note')).toContainText('We keep trying');
  await page.keyboard.press('Escape');
  await expect(page.getByText(/HTTP|upstream|127\.0\.0\.1.* reached/)).toHaveCount(0);

  await page.unroute('**/v1/**');
  await expect(page.locator('#variant-button')).toHaveText('Fastness', { timeout: 40_000 });
  await expect(page.locator('#account-button')).toHaveText('Log in');
  await expect(page.locator('#daily-next')).toContainText('Next board', { timeout: 40_000 });
  await expect(page.getByText(/keep trying/)).toHaveCount(0, { timeout: 40_000 });
});

test("brings the player's record back after an outage", async ({ page, server, expectedErrors }) => {
  expectedErrors.push(/502/);
  await page.route('**/stats', (route) => route.fulfill({ status: 502 }));
  await page.goto(`${server.url}/?variant=fastness&deal=1`);
  await expect(page.locator('#record-note')).toContainText('We keep trying');
  await page.unroute('**/stats');
  await expect(page.locator('#record-note')).toContainText('You are playing as a guest');
  await expect(page.locator('#record')).toContainText('Won0');
});

test('turns to the new day at midnight', async ({ page, server, api }) => {
  const daily = await api.getDaily('fastness');
  const yesterday = addDays(daily.date, -1);
  let shown = { ...daily, date: yesterday, today: yesterday, nextAt: fromNow(20_000) };
  await page.route('**/v1/daily/fastness', (route) => route.fulfill({ json: shown }));
  await page.clock.install();
  await page.goto(`${server.url}/?variant=fastness&daily`);
  const title = new GamePage(page).part('title');
  await expect(title).toContainText(`Daily, ${Number(yesterday.slice(-2))} `);
  await expect(page.locator('#daily-next')).toContainText(/Next board in 1 minute/);
  shown = { ...daily, nextAt: fromNow(DAY_MS) };
  await page.clock.fastForward(60_000);
  await expect(title).toContainText(`Daily, ${Number(daily.date.slice(-2))} `);
  await expect(page.locator('#daily-next')).toContainText('Next board in 24 hours');
});

test.describe('in a German browser on a phone', () => {
  test.use({ locale: 'de-AT', viewport: { width: 360, height: 740 } });

  test('shows no English, fits, and keeps another language that is chosen', async ({ page, server }) => {
    await page.goto(`${server.url}/?variant=fastness&daily`);
    await expect(page.locator('#account-button')).toHaveText('Anmelden');
    await expect(page.locator('#daily-next')).toContainText('Nächstes Tagesspiel in');
    await expect(page.locator('castellan-leaderboard [part=frame]')).toHaveAttribute('lang', 'de');
    const shown = await page.evaluate(() =>
      [...document.body.querySelectorAll('*')].flatMap((each) => [each.textContent, each.ariaLabel]),
    );
    const english = Object.entries(en)
      .filter(([key, text]) => text !== de[key])
      .map(([, text]) => text);
    expect(shown.filter((text) => english.includes(text))).toEqual([]);
    expect(await page.locator('[data-say]:empty').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.getByLabel('Sprache').selectOption('fr');
    await expect(page.locator('#account-button')).toHaveText('Se connecter');
    await page.goto(server.url);
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  });
});
