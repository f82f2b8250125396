import { CastellanClient } from '../../client/sdk/index.js';
import { ONE_FROM_WON } from '../support/boards.js';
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
  await expect(rows.nth(2)).toContainText('4Helpedyou, with hints');
  await board.getByRole('button', { name: 'Show more' }).click();
  await expect(rows).toHaveCount(4);
  await expect(board.getByRole('button')).toBeHidden();
  await expect(rows.filter({ hasText: '<b>Second</b>' })).toHaveCount(1);
  await expectAccessible(page);

  await board.evaluate((element) =>
    Object.assign(element, { period: 'month', lang: 'de', messages: { 'leaderboard.you': 'ich' } }),
  );
  await expect(board.getByRole('columnheader')).toHaveText(['Platz', 'Name', 'Siege', 'Züge', 'Zeit']);
  await expect(rows.last()).toContainText('4Helpedich, 1 mit Tipps1');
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
