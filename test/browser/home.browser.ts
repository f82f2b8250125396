import type { Page } from '@playwright/test';
import { CastellanClient, type Move } from '../../client/sdk/index.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';

const PASSWORD = 'correct horse battery';
const MARKUP = '<img src=x onerror=alert(1)>';

async function submit(page: Page, form: 'Log in' | 'Register', username: string, password = PASSWORD) {
  const dialog = page.getByRole('dialog', { name: form });
  await dialog.getByLabel('Username').fill(username);
  await dialog.getByLabel('Password').fill(password);
  await dialog.getByRole('button', { name: form, exact: true }).click();
}

test('plays with no sign-up, and shares a deal by link', async ({ page, server, browser }) => {
  await page.goto(server.url);
  const game = await new GamePage(page).ready();
  await page.getByRole('link', { name: 'Fastness' }).click();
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
  await expect(page.getByRole('row').nth(1)).toContainText(`1${MARKUP}you, with hints`);
  await expect(page.getByRole('button', { name: MARKUP })).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await expect(page.locator('#streak')).toContainText('Your streak1 day');
  await expectAccessible(page);

  await expect(page.getByRole('button', { name: 'Day after' })).toBeDisabled();
  await page.getByRole('button', { name: 'Day before' }).click();
  await expect(game.panel('The daily board')).toContainText('archive');
  await game.button('Start').click();
  await expect(game.part('title')).toContainText('unranked');
});

test('shows more of a long leaderboard', async ({ page, server, api }) => {
  const line: Move[] = [];
  for (let number = 1; number <= 11; number++) {
    const { token } = await api.register({ username: `leader_${number}`, password: PASSWORD });
    const member = new CastellanClient({ baseUrl: server.url, token });
    let game = await member.playDaily('siegecraft');
    // The first finds the way by hints, and the others copy it.
    if (line.length > 0) game = await member.playMoves(game.id, { moves: line });
    while (game.status !== 'won') {
      line.push((await member.hint(game.id)).move!);
      game = await member.playMove(game.id, line.at(-1)!);
    }
  }
  await page.goto(`${server.url}/?variant=siegecraft&daily`);
  const rows = page.locator('#leaders tr');
  await expect(rows).toHaveCount(10);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(rows.nth(10)).toContainText('11leader_1with hints');
  await expect(page.getByRole('button', { name: 'Show more' })).toBeHidden();
});
