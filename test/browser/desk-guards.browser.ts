import { test } from './desk-page.js';
import { expect } from './fixtures.js';

test('a secret key is refused, typed or linked, and is neither sent nor kept', async ({
  page,
  desk,
  site,
  server,
}) => {
  const calls: string[] = [];
  page.on('request', (request) => request.url().includes('/v1/') && calls.push(request.url()));
  const expectRefusal = async () => {
    await expect(page.getByRole('alert')).toContainText("That is the site's secret key. It can do anything");
    expect(page.url()).toBe(`${server.url}/desk`);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('sk_');
    await page.reload();
  };

  await page.goto(`${server.url}/desk#key=${site.secretKey}`);
  await expectRefusal();
  // In the page that is already open, only the fragment changes.
  await page.goto(`${server.url}/desk#key=${site.secretKey}`);
  await expectRefusal();
  await page.getByLabel('Your link').fill(site.secretKey);
  await desk.button('Open the desk').click();
  await desk.expectAccessible();
  await expectRefusal();
  expect(calls).toEqual([]);
});

test('a key opens only the screens of its scopes, and stops once it is deleted', async ({
  page,
  desk,
  site,
  server,
  expectedErrors,
}) => {
  const screens = {
    schedule: ['Calendar'],
    stats: ['Numbers'],
    challenges: ['Tournaments'],
    moderation: ['Players', 'Fair play'],
  };
  await page.goto(`${server.url}/desk`);
  for (const [scope, names] of Object.entries(screens)) {
    const { key } = await site.api.createKey({ name: scope, scopes: [scope as keyof typeof screens] });
    await page.goto(`${server.url}/desk#key=${key}`);
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText([...names, 'History']);
    // A request that the scope does not allow would fail the test, as an error in the console.
    for (const name of [...names, 'History']) {
      await desk.goTo(name);
      await expect(page.getByRole('progressbar')).toHaveCount(0);
    }
  }
  await page.goto(`${server.url}/desk#calendar`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Players');

  expectedErrors.push(/401/);
  for (const { id } of (await site.api.listKeys()).items) await site.api.deleteKey(id);
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('alert')).toContainText('its key has been deleted');
  await expect(page.getByRole('navigation')).toBeHidden();
});

test('a key stays in its tab unless she asks, and goes when she signs out', async ({
  page,
  desk,
  site,
  server,
  context,
}) => {
  const { key } = await site.api.createKey({ name: 'Editor', scopes: ['challenges'] });
  const other = await context.newPage();
  const expectNewTab = async (heading: string) => {
    await other.goto(`${server.url}/desk`);
    await expect(other.getByRole('heading', { level: 1 })).toHaveText(heading);
  };
  await page.goto(`${server.url}/desk`);
  await page.getByLabel('Your link').fill(` ${server.url}/desk#key=${key} `);
  await desk.button('Open the desk').click();
  await desk.goTo('Tournaments');
  await expectNewTab('The puzzles desk');
  await page.getByLabel('Stay signed in here').check();
  await expectNewTab('Tournaments');
  await desk.button('Sign out').click();
  await expect(page.getByLabel('Your link')).toBeVisible();
  await expectNewTab('The puzzles desk');
});

test('no other site can frame the desk', async ({ page, host, server, expectedErrors }) => {
  expectedErrors.push(/frame-ancestors/);
  const refusal = page.waitForEvent('console', (message) =>
    message.text().includes("frame-ancestors 'none'"),
  );
  await host.open(`<iframe title="The desk" src="${server.url}/desk"></iframe>`);
  await refusal;
  await expect(page.frameLocator('iframe').getByText('The puzzles desk')).toHaveCount(0);
});

test('a stall and an outage are explained, and nothing typed is lost', async ({
  page,
  desk,
  site,
  network,
  expectedErrors,
}) => {
  expectedErrors.push(/503/);
  const player = await site.signIn('user-1', 'Ada');
  const { key } = await site.api.createKey({ name: 'Editor', scopes: ['moderation'] });
  await page.clock.install();
  await page.goto(`${network.url}/desk#key=${key}`);
  await desk.button('Blocked words').click();
  await desk.dialog.getByRole('textbox').fill('rival\nspoiler');
  await desk.expectAccessible();

  network.isDown = true;
  await desk.button('Save').click();
  await expect(desk.dialog.getByRole('alert').last()).toContainText('Castellan is not answering');
  network.isDown = false;
  network.hold();
  await desk.button('Save').click();
  await expect(desk.button('Cancel')).toBeDisabled();
  await page.clock.fastForward(7000);
  await expect(desk.dialog).toContainText('taking longer than usual');
  network.release();
  await expect(desk.dialog).toBeHidden();
  expect(await site.api.getBlockedWords()).toEqual({ words: ['rival', 'spoiler'] });

  const data = await desk.download(() => desk.manage('Ada', 'Export their data'));
  expect(JSON.parse(data).player).toMatchObject(await player.getPlayer());
  await desk.manage('Ada', 'Delete');
  await expect(desk.dialog).toContainText('This cannot be undone');
  await desk.submit('Delete for good');
  await expect(page.getByText('Nobody has played yet')).toBeVisible();
});
