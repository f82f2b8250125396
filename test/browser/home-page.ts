import type { Page } from '@playwright/test';
import { CastellanClient, type Move } from '../../client/sdk/index.js';
import { expect, unhurry } from './fixtures.js';

export const PASSWORD = 'correct horse battery';

export async function submit(page: Page, form: 'Log in' | 'Register', username: string, password = PASSWORD) {
  const dialog = page.getByRole('dialog', { name: form });
  await dialog.getByLabel('Username').fill(username);
  await dialog.getByLabel('Password').fill(password);
  await dialog.getByRole('button', { name: form, exact: true }).click();
}

export const accountButton = (page: Page) => page.locator('#account-button');

export async function logIn(page: Page, username: string, password = PASSWORD) {
  await accountButton(page).click();
  await submit(page, 'Log in', username, password);
  await expect(accountButton(page)).not.toHaveText('Log in');
}

export async function chooseVariant(page: Page, name: string) {
  await page.locator('#variant-button').click();
  await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
}

export const leaderRows = (page: Page) => page.locator('castellan-leaderboard tbody tr');

/** Each player wins today's board. The first finds the way by hints, and the others copy it. */
export async function winDaily(baseUrl: string, variant: string, tokens: string[]) {
  const line: Move[] = [];
  for (const token of tokens) {
    const player = new CastellanClient({ baseUrl, token });
    let game = await player.playDaily(variant);
    await unhurry(game);
    if (line.length > 0) game = await player.playMoves(game.id, { moves: line });
    while (game.status !== 'won') {
      line.push((await player.hint(game.id)).move!);
      game = await player.playMove(game.id, line.at(-1)!);
    }
  }
  return line;
}
