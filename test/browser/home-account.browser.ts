import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';
import { accountButton, logIn, PASSWORD, submit } from './home-page.js';

const START = '/?variant=fastness&deal=1';

test("a stale tab follows the browser's new member, and never ends their session", async ({
  page,
  context,
  server,
  api,
  expectedErrors,
}) => {
  expectedErrors.push(/401|404/);
  for (const username of ['first_tab', 'second_tab']) await api.register({ username, password: PASSWORD });
  // As in a tab that the browser had frozen, it hears nothing of the other.
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.goto(server.url + START);
  await logIn(page, 'first_tab');
  await new GamePage(page).ready();
  await accountButton(page).click();

  const other = await context.newPage();
  await other.goto(server.url + START);
  await accountButton(other).click();
  await other.getByRole('button', { name: 'Log out' }).click();
  await expect(accountButton(other)).toHaveText('Log in');
  await logIn(other, 'second_tab');

  await page.locator('#logout').dispatchEvent('click');
  await expect(accountButton(page)).toHaveText('second_tab');
  await expect(page.getByRole('dialog', { name: 'Your account' })).toBeHidden();
  await other.reload();
  await new GamePage(other).ready();
  await expect(accountButton(other)).toHaveText('second_tab');
});

test('a rename reaches another browser, on its return and on a reload', async ({ page, server, api }) => {
  const { token } = await api.register({ username: 'old_name', password: PASSWORD });
  await page.goto(server.url + START);
  await logIn(page, 'old_name');
  const rename = (displayName: string) => api.withToken(token).updatePlayer('me', { displayName });

  await rename('New name');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(accountButton(page)).toHaveText('New name');
  await rename('Newer name');
  await page.reload();
  await expect(accountButton(page)).toHaveText('Newer name');
});

test("a form's refusals are in a player's words", async ({ page, server, api, expectedErrors }) => {
  expectedErrors.push(/400|409|503/);
  await api.register({ username: 'taken_name', password: PASSWORD });
  await page.goto(server.url + START);
  await accountButton(page).click();
  await page.getByRole('button', { name: 'New here? Register' }).click();
  const alert = page.locator('dialog[open] .error');

  await submit(page, 'Register', 'two words', 'short');
  await expect(alert).toHaveText(/^A username has 2 to 64.*\nA password needs at least 8 characters\.$/);
  await submit(page, 'Register', 'taken_name');
  await expect(alert).toHaveText('That username is taken. Choose another.');
  await page.route('**/register', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await submit(page, 'Register', 'free_name');
  await expect(alert).toContainText('cannot be reached just now');
  await submit(page, 'Register', 'free_name');

  await page.getByRole('button', { name: 'free_name' }).click();
  await page.getByLabel('Name on the leaderboard').fill('   ');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(alert).toHaveText('A name needs at least one visible character, and at most 64.');
});

test('a registration whose answer is lost goes through at the next try', async ({
  page,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION_RESET/, /409/);
  await page.goto(server.url + START);
  const game = new GamePage(page);
  const { id } = await game.playOne();
  await accountButton(page).click();
  await page.getByRole('button', { name: 'New here? Register' }).click();
  await page.route('**/register', (route) => route.fetch().then(() => route.abort('connectionreset')), {
    times: 1,
  });
  await submit(page, 'Register', 'unanswered');
  await expect(page.locator('#login-error')).toContainText('cannot be reached just now');
  await submit(page, 'Register', 'unanswered');
  await expect(accountButton(page)).toHaveText('unanswered');
  await game.expectGame(id);
});

test('logging out offline says so, and ends the token once the server can be told', async ({
  page,
  context,
  server,
  api,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/, /40[14]/);
  await api.register({ username: 'leaves_offline', password: PASSWORD });
  await page.goto(server.url + START);
  await logIn(page, 'leaves_offline');
  const member = api.withToken(await page.locator('castellan-game').getAttribute('token'));
  await accountButton(page).click();
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(accountButton(page)).toHaveText('Log in');
  await expect(page.locator('#account-news')).toContainText('the server has not heard yet');

  await page.goto('about:blank');
  await context.setOffline(false);
  await page.goto(server.url + START);
  await expect.poll(() => member.getPlayer().catch(({ code }) => code)).toBe('UNAUTHENTICATED');
  await expect(page.locator('#account-news')).toBeEmpty();
});

test('a password change needs the current one, and logs the other browsers out', async ({
  page,
  browser,
  server,
  api,
  expectedErrors,
}) => {
  expectedErrors.push(/40[013].*password/);
  await api.register({ username: 'changer', password: PASSWORD });
  const elsewhere = await browser.newPage();
  for (const each of [page, elsewhere]) {
    await each.goto(server.url + START);
    await logIn(each, 'changer');
  }

  await accountButton(page).click();
  await page.getByRole('button', { name: 'Change password' }).click();
  const dialog = page.getByRole('dialog', { name: 'Change password' });
  const change = async (current: string) => {
    await dialog.getByLabel('Current password').fill(current);
    await dialog.getByLabel('New password').fill('a better password');
    await dialog.getByRole('button', { name: 'Change password' }).click();
  };
  await change('not the password');
  await expect(dialog.getByRole('alert')).toHaveText('That is not your current password.');
  await expectAccessible(page);
  await change(PASSWORD);
  await expect(page.locator('#account-note')).toContainText('Your password is changed');

  await elsewhere.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(elsewhere.locator('#account-news')).toContainText('You have been logged out');
  await logIn(elsewhere, 'changer', 'a better password');
  await expect(elsewhere.locator('#account-news')).toBeEmpty();
  await elsewhere.close();
  await page.reload();
  await new GamePage(page).ready();
  await expect(accountButton(page)).toHaveText('changer');
});
