import { CastellanClient } from '../../client/sdk/index.js';
import { ONE_FROM_WON } from '../support/boards.js';
import { contestSite, SHORT_WIN } from './contest-site.js';
import { expect, expectAccessible, test, unhurry } from './fixtures.js';
import { leaderRows, winDaily } from './home-page.js';

test("shows a site's daily and its standings, with more on request and the player's own row", async ({
  page,
  server,
  host,
}) => {
  const { publishableKey, secretKey } = await server.createSite(host.origin);
  const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
  const tokens = [];
  for (const name of ['Helped', '<b>Second</b>', 'Third', 'Fourth']) {
    tokens.push((await site.createPlayer({ externalId: name, displayName: name })).token);
  }
  await winDaily(server.url, 'siegecraft', tokens);

  await host.open(
    `<castellan-leaderboard variant="siegecraft" limit="2" api-key="${publishableKey}"></castellan-leaderboard>`,
  );
  const [board, rows] = [page.locator('castellan-leaderboard'), leaderRows(page)];
  await expect(rows).toHaveCount(2);
  await board.evaluate((element, token) => Object.assign(element, { token }), tokens[0]);
  await expect(rows.nth(2)).toContainText('4Helpedyou, assisted');
  await board.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(4);
  await expect(board.getByRole('button')).toBeHidden();
  await expect(rows.filter({ hasText: '<b>Second</b>' })).toHaveCount(1);
  await expectAccessible(page);

  await board.evaluate((element) =>
    Object.assign(element, { period: 'month', lang: 'de', messages: { 'leaderboard.you': 'ich' } }),
  );
  await expect(board.getByRole('columnheader')).toHaveText(['Platz', 'Name', 'Siege', 'Züge', 'Zeit']);
  await expect(rows.last()).toContainText('4Helpedich, 1 mit Hilfe1');
});

test("shows a challenge's standings, and a win on the same page at once", async ({ page, server, host }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const site = new CastellanClient({
    baseUrl: server.url,
    apiKey: (await server.createSite(host.origin)).secretKey,
  });
  const deal = await site.createDeal({ variant: 'streets-and-alleys', board: ONE_FROM_WON });
  await site.analyseDeal(deal.id, { wait: 25 });
  const endsAt = new Date(Date.now() + 3_600_000).toISOString();
  const { id } = await site.createChallenge({ name: 'Cup', endsAt, rounds: [{ dealId: deal.id }] });
  const { token } = await site.createPlayer({ externalId: 'entrant', displayName: 'Entrant' });
  await unhurry(await site.withToken(token).playRound(id, 1));

  const attributes = `challenge="${id}" token="${token}"`;
  const game = await host.open(
    `<castellan-game ${attributes}></castellan-game><castellan-leaderboard ${attributes}></castellan-leaderboard>`,
  );
  await expect(page.locator('castellan-leaderboard')).toContainText('No ranked wins here so far.');
  await (await game.ready()).drag('KS', 'column-2');
  await expect(leaderRows(page)).toContainText(['1Entrantyou1']);
});

test('shows whole names in a narrow sidebar, and the dates of a week and a month', async ({
  page,
  server,
  host,
}) => {
  const site = await contestSite({ server, host });
  const { id } = await site.challenge();
  const token = await site.tokenOf('Bartholomew Longbottom');
  await site.win(token, (await site.api.withToken(token).playRound(id, 1)).id, SHORT_WIN);
  await host.open(
    `<castellan-leaderboard challenge="${id}" api-key="${site.key}" lang="es" style="width: 300px"></castellan-leaderboard>`,
  );
  const board = page.locator('castellan-leaderboard');
  const name = await board.locator('bdi').evaluate((element) => ({
    lines: element.getClientRects().length,
    isCut: element.parentElement!.scrollWidth > element.parentElement!.clientWidth,
  }));
  expect(name).toEqual({ lines: 1, isCut: false });
  expect(await board.evaluate((element) => element.scrollWidth)).toBe(300);

  const set = (values: object) =>
    board.evaluate((element, wanted) => void Object.assign(element, wanted), values);
  const dates = board.locator('[part=dates]');
  await set({ challenge: null, lang: 'en', variant: 'fastness', period: 'week', daily: '2026-03-01' });
  await expect(dates).toHaveText(/^23 Feb\s*–\s*1 Mar 2026$/);
  await set({ period: 'month', daily: '2024-02-10' });
  await expect(dates).toHaveText(/^1\s*–\s*29 Feb 2024$/);
  await set({ daily: null });
  const { today } = await site.api.getDaily('fastness');
  await expect(dates).toContainText(
    new Date(today).toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' }),
  );
});

test('is loaded only by a page that shows it, and again if that fails', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/leaderboard\.js/);
  let loads = 0;
  await page.route('**/leaderboard.js*', (route) => (++loads === 1 ? route.abort() : route.continue()));
  await (await host.open('<castellan-game variant="fastness" deal="1"></castellan-game>')).ready();
  expect(loads).toBe(0);
  await page.evaluate(() => document.body.append(document.createElement('castellan-leaderboard')));
  await expect(page.locator('castellan-leaderboard')).toContainText('No ranked wins');
});

test('tells a player plainly, and the page exactly, that there is no such board', async ({
  page,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/40[04]/);
  await host.open('<castellan-leaderboard variant="fastness" period="decade"></castellan-leaderboard>');
  await expect(page.locator('castellan-leaderboard').getByRole('status')).toHaveText(
    'There is no such leaderboard.',
  );
  expect(await host.events('error')).toMatchObject([
    { code: 'INVALID_REQUEST', message: expect.stringContaining('period') },
  ]);
});
