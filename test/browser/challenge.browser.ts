import { contestSite, DAY_MS, fromNow, playLine, SHORT_WIN } from './contest-site.js';
import { expect, expectAccessible, test } from './fixtures.js';

const MINUTE_MS = 60_000;

test("plays a challenge's rounds, with no hints, and shows the standing", async ({ host, server, page }) => {
  const site = await contestSite({ server, host });
  const { id } = await site.challenge({
    name: 'Spring <Cup>',
    description: 'For <b>glory</b>',
    rounds: [{ dealId: site.dealId }, { variant: 'freecell' }],
  });
  const game = await host.open(`<castellan-game challenge="${id}" api-key="${site.key}"></castellan-game>`);
  const rounds = game.panel('Spring <Cup>');
  await expect(rounds).toContainText('Log in');

  await game.set({ token: await site.tokenOf('entrant') });
  await expect(rounds.getByRole('listitem')).toHaveText([/Round 1.*Fastness/, /Round 2.*FreeCell/]);
  await expect(rounds).toContainText('For <b>glory</b>');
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
  await game.set({ token: await site.tokenOf('entrant') });
  await game.expectGame(second.id);
});

test('offers only what the visitor can do', async ({ host, server, page, expectedErrors }) => {
  const site = await contestSite({ server, host });
  const { id } = await site.challenge({ entry: 'invited', startsAt: fromNow(DAY_MS / 2) });
  await page.clock.install();
  const game = await host.open(
    `<castellan-game challenge="${id}" api-key="${site.key}"><a slot="login" href="/in">Sign in</a></castellan-game>`,
  );
  const [panel, signIn] = [game.panel('Cup'), page.getByRole('link', { name: 'Sign in' })];
  const expectNoLogin = async (text: string) => {
    await expect(panel).toContainText(text);
    await expect(panel).not.toContainText('Log in');
    await expect(signIn).toBeHidden();
  };
  await expectNoLogin('It opens on');
  await site.api.updateChallenge(id, { startsAt: fromNow(-MINUTE_MS) });
  await page.clock.fastForward(MINUTE_MS);
  await expect(signIn).toBeVisible();

  await game.set({ token: await site.tokenOf('outsider') });
  await expect(panel).toContainText('you are not on its list');
  await expect(game.button('Start')).toHaveCount(0);
  await site.api.addEntrants(id, { externalIds: ['outsider'] });
  await page.clock.fastForward(MINUTE_MS);
  await expect(game.button('Start')).toHaveCount(2);

  // The offer is out of date by the time that it is taken.
  expectedErrors.push(/403/);
  await page.route('**/rounds/*/games', async (route) => {
    await site.api.removeEntrants(id, { externalIds: ['outsider'] });
    await route.continue();
  });
  await game.button('Start').first().click();
  await expect(panel).toContainText('you are not on its list');

  await site.api.updateChallenge(id, { endsAt: fromNow(-1) });
  await game.set({ token: null });
  await expectNoLogin('It ended on');
});

test('follows a challenge that is extended and ended early, and a win that is voided or late', async ({
  host,
  server,
  page,
}) => {
  const site = await contestSite({ server, host });
  const { id } = await site.challenge({
    hints: true,
    startsAt: fromNow(-MINUTE_MS),
    endsAt: fromNow(10 * MINUTE_MS),
  });
  await page.clock.install();
  const game = await host.open(
    `<castellan-game challenge="${id}" token="${await site.tokenOf('entrant')}"></castellan-game>`,
  );
  await game.button('Start').first().click();
  await game.ready();

  await site.api.updateChallenge(id, { endsAt: fromNow(DAY_MS) });
  await Promise.all([page.waitForResponse(`**/challenges/${id}`), page.clock.fastForward(11 * MINUTE_MS)]);
  await game.button('Hint').click();
  await expect(game.part('notice')).toContainText('A hint marks your result as assisted');
  await expect(game.part('title')).not.toContainText('unranked');

  await playLine(game, SHORT_WIN);
  const won = game.panel('You won!');
  await expect(won).toContainText('Rank1');
  await site.api.voidGame((await game.game()).id);
  await page.clock.fastForward(MINUTE_MS);
  await expect(won).toContainText('The site has voided this result');
  await expect(won).not.toContainText('Rank1');

  await won.getByRole('button', { name: 'Rounds' }).click();
  await game.button('Start').click();
  await expect(game.part('title')).toContainText('Round 2');
  await site.api.updateChallenge(id, { endsAt: fromNow(-1) });
  await page.clock.fastForward(MINUTE_MS);
  await expect(game.part('title')).toContainText('unranked');
  await expect(game.part('notice')).toContainText('This challenge has ended');
  await playLine(game, SHORT_WIN);
  await expect(won).toContainText('Only a round won before the challenge ends is ranked.');
  await won.getByRole('button', { name: 'Rounds' }).click();
  await expect(game.panel('Cup').getByRole('listitem')).toContainText([
    'Won in 2 moves · voided',
    'Won in 2 moves · unranked',
  ]);
});
