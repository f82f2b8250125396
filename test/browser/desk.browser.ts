import type { Page } from '@playwright/test';
import { dayFromToday, test } from './desk-page.js';
import { expect } from './fixtures.js';
import { GamePage } from './game-page.js';

/** A formula to a spreadsheet, and markup to a browser. */
const HOSTILE = '=1+1,"<img src=x onerror=alert(1)>';
const HOSTILE_IN_CSV = `"'=1+1,""<img src=x onerror=alert(1)>"`;

// The editor is not where her site is.
test.use({ timezoneId: 'Asia/Kathmandu' });

async function expectOnePrintedPage(page: Page, moves: number) {
  const answer = page.locator('.for-printer .answer');
  await expect(answer.locator('b').filter({ hasText: /\d/ }).last()).toHaveText(`${moves}.`);
  expect(await answer.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
}

test("an editor's week, from one link", async ({ page, desk, site }) => {
  const { api } = site;
  const cheat = await site.signIn('user-13', HOSTILE);
  const honest = await site.signIn('user-7', 'Zoë');
  const paste = async (player: typeof cheat, { id, dealId }: { id: string; dealId: string }) =>
    player.playMoves(id, await api.getSolution(dealId));

  await page.goto(await site.createLink());
  await expect(page.getByText('No daily boards yet')).toBeVisible();
  expect(page.url()).toMatch(/\/desk$/);
  await page.reload();

  await test.step('schedules a week', async () => {
    await page.getByLabel('Add a game').selectOption('Golf');
    await expect(desk.button(/ par \d+$/)).toHaveCount(7);
    await desk.expectAccessible();
    await desk.button('Next week').click();
    await desk.button('Plan the week').click();
    const kinds = ['Easy', 'Easy', 'Medium', 'Medium', 'Easy', 'Medium', 'Hard'];
    for (const [index, kind] of kinds.entries())
      await desk.field(dayFromToday(7 + index).toFormat('ccc d LLL')).selectOption(kind);
    await desk.expectAccessible();
    await desk.submit('Pick');
    await expect(desk.button(/Picked.* par \d+$/)).toContainText(kinds);
    const { items } = await api.getDailySchedule('golf');
    expect(items.map(({ date, deal }) => [date, deal.analysis!.difficulty])).toEqual(
      kinds.map((kind, index) => [dayFromToday(7 + index).toISODate(), kind.toLowerCase()]),
    );
  });

  await test.step('tries a board and prints it', async () => {
    const [{ deal }] = (await api.getDailySchedule('golf')).items;
    await desk
      .button(/Picked/)
      .first()
      .click();
    await desk.expectAccessible();
    await desk.button('Try it').click();
    expect(await new GamePage(page).playOne()).toMatchObject({ dealId: deal.id, moveCount: 1 });
    await desk.expectAccessible();
    await desk.button('Close').click();
    expect((await api.getSiteStats()).items).toEqual([]);

    await desk.button('Print').click();
    await expect(desk.dialog).toContainText('Answer');
    await desk.expectAccessible();
    await expectOnePrintedPage(page, deal.analysis!.solutionLength!);
    await desk.button('Close').click();
    await desk.button('Close').click();
  });

  await test.step('runs a tournament', async () => {
    await desk.goTo('Tournaments');
    await desk.button('New tournament').click();
    await desk.field('Game of round 1').selectOption('FreeCell');
    await desk.field('Board of round 1').selectOption('Puzzle: win in 4');
    await desk.field('Only players whom I invite').check();
    await desk.expectAccessible();
    await desk.submit('Create', { Name: 'Weekend cup' });
    const { items } = await api.listChallenges();
    expect(items).toMatchObject([
      { name: 'Weekend cup', entry: 'invited', rounds: [{ deal: { puzzle: 4 } }] },
    ]);
    const [{ id }] = items;

    await desk.button('Invite').click();
    await desk.field('Players').fill(' user-13, usr-7\n\nuser-13');
    await desk.button('Invite', desk.dialog).click();
    await expect(desk.dialog.getByRole('alert')).toContainText('1 player invited');
    await expect(desk.field('Players')).toHaveValue('usr-7');
    await desk.expectAccessible();
    await desk.submit('Invite', { Players: 'user-7' });
    await honest.playRound(id, 1);
    await paste(cheat, await cheat.playRound(id, 1));

    const end = dayFromToday(20).set({ hour: 18, minute: 30, second: 0, millisecond: 0 });
    await desk.button('Extend or edit').click();
    await desk.expectAccessible();
    await desk.submit('Save', { Ends: end.toFormat("yyyy-LL-dd'T'HH:mm") });
    expect((await api.getChallenge(id)).endsAt).toBe(end.toUTC().toISO());
    await expect(page.getByRole('main')).toContainText(end.toFormat("d LLL yyyy, '18:30'"));

    await expect(desk.row(HOSTILE)).toBeVisible();
    await desk.expectAccessible();
    expect(await desk.download(() => desk.button('Download CSV').click())).toContain(
      `1,${HOSTILE_IN_CSV},1,`,
    );
    await desk.button('End now').click();
    await desk.submit('End the tournament');
    await desk.goTo('Tournaments');
    await expect(desk.row('Weekend cup')).toContainText('Ended');
    await desk.expectAccessible();
  });

  const pasted = await paste(cheat, await cheat.playDaily('golf'));

  await test.step('reads the numbers', async () => {
    await desk.goTo('Numbers');
    await expect(desk.section('Over time')).toContainText(/Different players1.*Games2Wins2/);
    await expect(desk.section('One daily board')).toContainText(/Started1Won1Par\d+/);
    await expect(desk.row(HOSTILE)).toBeVisible();
    await desk.expectAccessible();
    expect(await desk.download(() => desk.button('Download CSV').click())).toContain(
      `"${dayFromToday(0).toISODate()}","Golf",1,0,1,1,0,1,1`,
    );
    expect(await desk.download(() => desk.button('Download winners').click())).toContain(HOSTILE_IN_CSV);
  });

  await test.step('finds a pasted win and voids it', async () => {
    await desk.goTo('Fair play');
    const row = desk.row(HOSTILE).filter({ hasText: 'Golf, daily' });
    await expect(row).toContainText('Sent at once');
    await desk.expectAccessible();
    await desk.button('Replay', row).click();
    await expect(desk.dialog).toContainText('The solver: move 0');
    await desk.expectAccessible();
    await desk.button('Play').click();
    await expect(desk.dialog).toContainText(/The player: move (\d+) of \1\b/);
    const pictures = await desk.dialog.locator('img').evaluateAll((all) => all.map((each: any) => each.src));
    expect(pictures).toEqual([expect.stringContaining('data-card'), pictures[0]]);

    await desk.button('Void').click();
    await expect(desk.dialog).toContainText(`Void this win by ${HOSTILE}?`);
    await desk.expectAccessible();
    await desk.submit('Void the win', { Reason: 'Pasted from a solver' });
    await expect(row).toContainText('Voided');
    expect((await api.getGame(pasted.id)).voided).toBe(true);
  });

  await test.step('renames and bans its player', async () => {
    await desk.goTo('Players');
    await expect(desk.row('Zoë')).toBeVisible();
    await page.getByLabel('Search by name').fill('ONERROR');
    await expect(desk.row('Zoë')).toBeHidden();
    await desk.manage(HOSTILE, 'Rename or lock the name');
    await desk.expectAccessible();
    await desk.submit('Save', { Name: 'Player 13', Reason: 'Not a name' });
    await page.getByLabel('Search by name').clear();
    await desk.manage('Player 13', 'Ban');
    await desk.submit('Ban', { Reason: 'Cheated twice' });
    await expect(desk.row('Player 13')).toContainText('BannedName locked');
    await desk.button('Manage', desk.row('Player 13')).click();
    await desk.expectAccessible();
    expect(await cheat.getPlayer()).toMatchObject({
      displayName: 'Player 13',
      banned: true,
      nameLocked: true,
    });
  });

  await test.step('sees it all in the history, once each', async () => {
    await desk.goTo('History');
    await expect(desk.row('Editor')).toContainText([
      /Banned Player 13.*Cheated twice/,
      `Renamed ${HOSTILE} to Player 13 (name locked)Not a name`,
      `Voided a game by ${HOSTILE} (Golf)Pasted from a solver`,
      'Ended Weekend cup',
      'Extended Weekend cup',
      'Invited players to Weekend cup',
      'Invited players to Weekend cup',
      'Created Weekend cup',
      'Tried a board',
      ...[13, 12, 11, 10, 9, 8, 7].map((day) => `board for Golf, ${dayFromToday(day).toFormat('ccc d LLL')}`),
    ]);
    await expect(desk.row('Editor')).toHaveCount(16);
    await desk.expectAccessible();
  });
});

test('a long Spider answer fits one printed page', async ({ page, desk, site, server }) => {
  const deal = await site.api.createDeal({ variant: 'spider', number: 1 });
  await expect
    .poll(async () => (await site.api.analyseDeal(deal.id)).status, { timeout: 200_000 })
    .toBe('done');
  await site.api.createChallenge({
    name: 'Spiders',
    endsAt: dayFromToday(1).toISO()!,
    rounds: [{ dealId: deal.id }],
  });
  const { moves } = await site.api.getSolution(deal.id);
  expect(moves.length).toBeGreaterThan(100);
  const { key } = await site.api.createKey({ name: 'Editor', scopes: ['challenges'] });
  await page.goto(`${server.url}/desk#key=${key}`);
  await page.getByRole('link', { name: 'Spiders' }).click();
  await desk.button(/^1\. Spider/).click();
  await desk.button('Print').click();
  await desk.field('Language').selectOption('Deutsch');
  await expect(desk.dialog).toContainText('Lösung');
  await expectOnePrintedPage(page, moves.length);
});
