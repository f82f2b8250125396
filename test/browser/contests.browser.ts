import { CastellanClient } from '../../client/sdk/index.js';
import { TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';

const DAY_MS = 86_400_000;

test('shows rank and streak after a daily win, and shares a text with no card in it', async ({
  host,
  server,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { secretKey } = await server.createSite(host.origin);
  const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
  const { token } = await site.createPlayer({ externalId: 'daily-winner' });
  const member = new CastellanClient({ baseUrl: server.url, token });
  let played = await member.playDaily('freecell', { settings: { autoHome: true } });
  let hint = await member.hint(played.id);
  while (hint.movesLeft! > 1) {
    played = await member.playMove(played.id, hint.move!);
    hint = await member.hint(played.id);
  }

  const game = await (
    await host.open(`<castellan-game variant="freecell" daily token="${token}"></castellan-game>`)
  ).ready();
  await game.play([hint.move!]);
  const panel = game.panel('You won!');
  await expect(panel).toContainText('Rank1Streak1');
  const { moveCount, rankedMoves } = await game.game();
  expect(rankedMoves).toBeGreaterThan(moveCount);
  await expect(panel).toContainText(
    `The leaderboard counts ${rankedMoves} moves: it includes those of auto home`,
  );
  await expectAccessible(page);

  await game.button('Share').click();
  await expect(panel).toContainText('Copied');
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    expect.stringMatching(`^FreeCell, Daily, \\d+ \\w+ \\d{4}: won in ${rankedMoves} moves and [\\d:]+$`),
    'Rank 1 · Streak 1 · assisted',
    `${host.origin}/`,
  ]);
});

test.describe('left open past midnight', () => {
  /** The server's clock is real, so the page is first told of yesterday's board as if it were today's. */
  async function openBeforeMidnight({ host, api, page }: any, username: string, isStarted: boolean) {
    const { token } = await api.register({ username, password: 'correct horse battery' });
    const { today } = await api.getDaily('fastness');
    const yesterday = new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10);
    const board = await api.getDaily('fastness', { date: yesterday });
    if (isStarted) await api.withToken(token).playDaily('fastness', { date: yesterday });
    const nextAt = () => new Date(Date.now() + 6000).toISOString();
    await page.route(
      '**/v1/daily/fastness',
      (route: any) =>
        route.fulfill({
          json: { ...board, today: yesterday, nextAt: nextAt() },
          headers: { 'access-control-allow-origin': '*' },
        }),
      { times: 1 },
    );
    const game = await host.open(
      `<castellan-game variant="fastness" daily token="${token}"></castellan-game>`,
    );
    const titleOf = (date: string) => `Daily, ${Number(date.slice(-2))} `;
    await expect(game.part('title')).toContainText(titleOf(yesterday));
    return { game, today, todaysTitle: titleOf(today) };
  }

  test('an unstarted daily changes to the new board', async ({ host, api, page }) => {
    const { game, today, todaysTitle } = await openBeforeMidnight({ host, api, page }, 'night_owl', false);
    await expect(game.part('title')).toContainText(todaysTitle);
    await game.button('Start').click();
    expect((await (await game.ready()).game()).daily.date).toBe(today);
  });

  test('a started daily says that it is unranked, and offers the new board', async ({ host, api, page }) => {
    const { game, todaysTitle } = await openBeforeMidnight({ host, api, page }, 'slow_owl', true);
    await expect(game.part('title')).toContainText('unranked');
    await game.button('Play today’s').click();
    await expect(game.panel('The daily board')).toContainText('Win today');
    await expect(game.part('title')).toContainText(todaysTitle);
  });
});

test("plays a challenge's rounds, with no hints, and shows the standing", async ({ host, server, page }) => {
  const { publishableKey, secretKey } = await server.createSite(host.origin);
  const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
  const deal = await site.createDeal({ variant: 'fastness', text: TWO_FROM_WON });
  await site.analyseDeal(deal.id, { wait: 20 });
  const { id } = await site.createChallenge({
    name: 'Spring <Cup>',
    endsAt: new Date(Date.now() + DAY_MS).toISOString(),
    rounds: [{ dealId: deal.id }, { variant: 'freecell' }],
  });
  const game = await host.open(
    `<castellan-game challenge="${id}" api-key="${publishableKey}"></castellan-game>`,
  );
  const rounds = game.panel('Spring <Cup>');
  await expect(rounds).toContainText('Log in');

  await game.set({ token: (await site.createPlayer({ externalId: 'entrant' })).token });
  await expect(rounds.getByRole('listitem')).toHaveText([/Round 1.*Fastness/, /Round 2.*FreeCell/]);
  await expectAccessible(page);
  await rounds.getByRole('button', { name: 'Start' }).first().click();
  await game.ready();
  await expect(game.part('hint')).toBeHidden();
  await expect(game.part('new-deal')).toBeHidden();
  await game.click('KC');
  await game.click('KD');
  await expect(game.panel('You won!')).toContainText('Rank1');

  await game.button('Rounds').last().click();
  await expect(rounds).toContainText('Won in 2 moves');
  await game.button('Start').click();
  await expect(game.part('title')).toContainText(/FreeCell\s*Round 2/);
  const second = await game.playOne();
  await page.reload();
  await game.set({ token: (await site.createPlayer({ externalId: 'entrant' })).token });
  await game.expectGame(second.id);
});
