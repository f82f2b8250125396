import { addDays, contestSite, fromNow, LONG_WIN, playLine, SHORT_WIN } from './contest-site.js';
import { expect, expectAccessible, test, unhurry } from './fixtures.js';
import { GamePage } from './game-page.js';
import { leaderRows, PASSWORD, submit, winDaily } from './home-page.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function sharedLines(game: GamePage) {
  await game.button('Share').click();
  await expect(game.panel('You won!')).toContainText('Copied');
  return (await game.page.evaluate(() => navigator.clipboard.readText())).split('\n');
}

const dayName = (date: string) =>
  new RegExp(`^\\w+,? ${new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })}`);

test('ranks a guest who logs in after the win, compares them, and keeps the rank true', async ({
  host,
  server,
  page,
}) => {
  const site = await contestSite({ server, host });
  const date = await site.setTodaysBoard({ dealId: site.dealId }, '--guest-daily');
  const rivalWins = async (name: string, moves: typeof LONG_WIN) => {
    const token = await site.tokenOf(name);
    await site.win(token, (await site.api.withToken(token).playDaily('fastness')).id, moves);
  };
  await rivalWins('Slow', [{ card: 'QD', to: 'column-8' }, ...LONG_WIN]);
  const attributes = `variant="fastness" daily api-key="${site.key}"`;
  const game =
    await host.open(`<castellan-game ${attributes}><a slot="login" href="/in">Sign in</a></castellan-game>
    <castellan-leaderboard ${attributes}></castellan-leaderboard>`);
  const leaderboard = page.locator('castellan-leaderboard');
  await expect(game.panel('The daily board')).toContainText('Play now');
  await game.button('Start').click();
  await expect((await game.ready()).part('hint')).toBeHidden();
  await unhurry(await game.game());
  await playLine(game, LONG_WIN);
  const panel = game.panel('You won!');
  await expect(panel).toContainText('Log in today to put this result on the leaderboard.');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();

  expect(await host.events('win')).toHaveLength(1);
  const guestToken = await game.element.evaluate((element: any) => element.guestToken);
  const { token } = await site.api.createPlayer({ externalId: 'reader', displayName: 'Reader', guestToken });
  await game.set({ token });
  await expect(panel).toContainText('Rank1Streak1');
  await expect(panel).toContainText('Par is 2. You took 1 move more.');
  await expect(panel).toContainText('Of 2 who played for a rank, 2 have won.');
  await expect(panel).toContainText('fewer moves than 100% of the other winners');
  await expect(leaderRows(page).first()).toContainText('1Reader');
  await expectAccessible(page);

  await rivalWins('Quick', SHORT_WIN);
  await game.button('Share').focus();
  await leaderboard.evaluate((element, value) => Object.assign(element, { token: value }), token);
  await expect(leaderRows(page).nth(1)).toContainText('2Readeryou');
  await expect(panel).toContainText('Rank2Streak1');
  await expect(panel).toContainText('fewer moves than 50%');
  await expect(game.button('Share')).toBeFocused();

  await page.evaluate(() => history.replaceState(null, '', '/?page=2&lang=fr'));
  expect(await sharedLines(game)).toEqual([
    expect.stringMatching(/^Fastness, Daily, \d+ \w+ \d{4}: won in 3 moves and [\d:]+$/),
    'Rank 2 · Streak 1',
    `${host.origin}/?page=2&castellan-daily=${date}`,
  ]);
  await game.set({ shareUrl: 'https://paper.example/{variant}/{date}' });
  await game.button('Share').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`\nhttps://paper.example/fastness/${date}`);
});

test('says that a win was too fast, and gives a past day no streak', async ({ host, server, page }) => {
  const site = await contestSite({ server, host });
  const token = await site.tokenOf('Paster');
  const member = site.api.withToken(token);
  const paste = async () => {
    const { moves } = await site.api.getSolution((await site.api.getDaily('fastness')).deal.id);
    return member.playMoves((await member.playDaily('fastness')).id, { moves });
  };
  const first = await paste();
  await site.setTodaysBoard({ dealId: site.dealId });
  await paste();

  const game = await host.open(`<castellan-game variant="fastness" daily token="${token}"></castellan-game>`);
  const panel = game.panel('You won!');
  await expect(panel).toContainText('Rank1Streak2');
  // As a friend's link opens it on a later day.
  await page.evaluate(
    (date) => history.replaceState(null, '', `/?castellan-daily=${date}`),
    first.daily!.date,
  );
  await game.set({ token: await site.tokenOf('Paster') });
  await expect(panel).toContainText('too fast to count as unaided');
  await expect.poll(async () => (await game.game())?.id).toBe(first.id);
  await expect(game.element.locator('.place')).toHaveText('Rank1');
});

test('shows the days won in a calendar, which opens the archive by keyboard', async ({
  host,
  server,
  page,
}) => {
  const site = await contestSite({ server, host });
  const today = await site.setTodaysBoard({ dealId: site.dealId });
  const token = await site.tokenOf('Regular');
  const member = site.api.withToken(token);
  const begun = addDays(today, -36);
  await site.win(token, (await member.playDaily('fastness')).id);
  const { id } = await member.playDaily('fastness', { date: begun });

  const game = await host.open(`<castellan-game variant="fastness" daily token="${token}"></castellan-game>`);
  await game.panel('You won!').getByRole('button', { name: 'Calendar' }).click();
  const day = (date: string) => game.panel('Calendar').getByRole('button', { name: dayName(date) });
  await expect(day(today)).toHaveAccessibleName(/, won and ranked$/);
  await expect(game.panel('Calendar').getByRole('status')).toHaveText('1 day won in this month');
  await expect(game.button('Month after')).toBeDisabled();
  await expectAccessible(page);

  await game.button('Month after').focus();
  for (const key of ['Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(day(today)).toBeFocused();
  for (const key of [...Array(5).fill('ArrowUp'), 'ArrowLeft']) await page.keyboard.press(key);
  await expect(day(begun)).toBeFocused();
  await expect(day(begun)).toHaveAccessibleName(/, begun$/);
  await page.keyboard.press('Enter');
  await game.expectGame(id);
  await expect(game.part('title')).toContainText('unranked');
  expect(await host.events('daily')).toMatchObject([{ variant: 'fastness', daily: begun }]);
});

test('asks a guest of the home page to register at the win, and follows them through the archive', async ({
  page,
  server,
  api,
}) => {
  await server.command('sites', 'update', 'default', '--guest-daily');
  try {
    await expect.poll(async () => (await api.getSite()).guestDaily).toBe(true);
    const { today } = await api.getDaily('citadel');
    const yesterday = addDays(today, -1);
    await page.goto(`${server.url}/?variant=citadel&daily=${yesterday}&lang=en`);
    const game = new GamePage(page);
    await game.button('Start').click();
    const archived = await game.playOne();
    await game.button('Calendar').click();
    if (today.endsWith('-01')) await game.button('Month after').click();
    await game.button(dayName(today)).click();
    await expect(page).toHaveURL(/variant=citadel&daily$/);
    await game.button('Start').click();

    // The solution is withheld, so a member finds the way by hints.
    const { id } = await (await game.ready()).game();
    const line = await winDaily(server.url, 'citadel', [
      (await api.register({ username: 'pathfinder', password: PASSWORD })).token,
    ]);
    const guest = api.withToken(await game.element.evaluate((element: any) => element.guestToken));
    await guest.playMoves(id, { moves: line });
    await page.reload();
    await game.panel('You won!').waitFor();
    await game.element.getByRole('button', { name: 'Register' }).click();
    await submit(page, 'Register', 'late_joiner');
    await expect(game.panel('You won!')).toContainText(/Rank[12]Streak1/);
    await expect(leaderRows(page).filter({ hasText: 'late_joiner' })).toContainText('you');
    expect((await sharedLines(game)).at(-1)).toBe(`${server.url}/?variant=citadel&daily=${today}`);

    await game.button('Close').click();
    await game.button('Your games').click();
    await game.button('Continue').click();
    await game.expectGame(archived.id);
    await expect(page).toHaveURL(new RegExp(`daily=${yesterday}$`));
    await expect(page.locator('castellan-leaderboard')).toHaveAttribute('daily', yesterday);
    await page.goBack();
    await expect(game.panel('You won!')).toContainText('Rank');
  } finally {
    await server.command('sites', 'update', 'default', '--no-guest-daily');
  }
});

test.describe('left open past midnight', () => {
  /** The server's clock is real, so the page is first told of yesterday's board as if it were today's. */
  async function openBeforeMidnight({ host, api, page }: any, username: string, isStarted: boolean) {
    const { token } = await api.register({ username, password: 'correct horse battery' });
    const { today } = await api.getDaily('fastness');
    const yesterday = addDays(today, -1);
    const board = await api.getDaily('fastness', { date: yesterday });
    if (isStarted) await api.withToken(token).playDaily('fastness', { date: yesterday });
    await page.clock.install();
    await page.route(
      '**/v1/daily/fastness',
      (route: any) =>
        route.fulfill({
          json: { ...board, today: yesterday, nextAt: fromNow(20_000) },
          headers: { 'access-control-allow-origin': '*' },
        }),
      { times: 1 },
    );
    const game = await host.open(
      `<castellan-game variant="fastness" daily token="${token}"></castellan-game>`,
    );
    const titleOf = (date: string) => `Daily, ${Number(date.slice(-2))} `;
    await expect(game.part('title')).toContainText(titleOf(yesterday));
    await (isStarted ? game.ready() : game.button('Start').waitFor());
    await page.clock.fastForward(30_000);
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
