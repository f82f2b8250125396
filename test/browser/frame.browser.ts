// The example's test wins a game through /embed. These are its edges.
import { CastellanClient } from '../../client/sdk/index.js';
import { de } from '../../src/core/messages/widget/de.js';
import { expect, test } from './fixtures.js';

const frameOf = (url: string) => `<iframe title="Game" src="${url}" style="width: 900px; border: 0"></iframe>
  <script>
    const messages = [];
    addEventListener('message', ({ data }) => {
      messages.push(data);
      if (data.height) document.querySelector('iframe').style.height = data.height + 'px';
    });
  </script>`;

test("takes its attributes from the address, but never another server's name", async ({
  page,
  server,
  host,
}) => {
  await host.open(
    frameOf(`${server.url}/embed?variant=fastness&deal=1&lang=de&hints=false&server=${host.origin}`),
  );
  const game = page.frameLocator('iframe').locator('castellan-game');
  await expect(game.locator('[part~=title]')).toContainText('Fastness');
  await expect(game.getByRole('button', { name: 'Einstellungen' })).toBeVisible();
  await expect(game).toHaveAttribute('hints', 'false');
  await expect(game).not.toHaveAttribute('server');

  const start = { type: 'castellan-start', detail: { game: { dealNumber: 1 } } };
  await expect
    .poll(() => page.evaluate('messages.find(({ type }) => type === "castellan-start")'))
    .toMatchObject(start);
  // The frame follows the game's height, which must not follow the frame's in turn.
  const slack = () => game.evaluate((element) => innerHeight - element.getBoundingClientRect().height);
  await expect.poll(async () => Math.floor(Math.abs(await slack()))).toBe(0);
  expect(await game.evaluate(() => innerHeight)).toBeGreaterThan(400);
  expect(await page.evaluate('new Set(messages.map(({ height }) => height)).size')).toBeLessThan(8);
});

test('takes a token only from the page that frames it', async ({ page, server, host }) => {
  const { publishableKey, secretKey } = await server.createSite(host.origin);
  const site = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
  const { token, player } = await site.createPlayer({ externalId: 'framed' });
  await host.open(
    frameOf(`${server.url}/embed?api-key=${publishableKey}&variant=fastness&deal=1&wait-for-token`),
  );
  await expect
    .poll(() => page.evaluate('messages[0]'))
    .toEqual({ type: 'castellan-ready', guestToken: null });

  const frame = page.frames()[1];
  const message = { type: 'castellan-token', token };
  await frame.evaluate(
    (data) => new Promise((heard) => (addEventListener('message', () => heard(0)), postMessage(data))),
    message,
  );
  await expect(frame.locator('castellan-game')).toHaveCount(0);
  await page.evaluate((data) => frames[0].postMessage(data, '*'), message);
  await expect
    .poll(() => page.evaluate('messages.find(({ detail }) => detail?.game)?.detail.game.playerId'))
    .toBe(player.id);
});

test("tells its page the guest of the page's own key, and with no key nobody's", async ({
  page,
  server,
  host,
}) => {
  const { publishableKey } = await server.createSite(host.origin);
  const visit = async (query: string) => {
    await host.open(frameOf(`${server.url}/embed?${query}`));
    const game = page.frameLocator('iframe').locator('castellan-game');
    await expect(game.locator('[part~=settings]')).toBeEnabled();
    const playsAs = await game.evaluate((element: any) => element.guestToken);
    return { playsAs, told: await page.evaluate('messages.find((each) => "guestToken" in each).guestToken') };
  };
  const { playsAs: theirs } = await visit(`api-key=${publishableKey}`);
  expect(await visit(`api-key=${publishableKey}`)).toEqual({ playsAs: theirs, told: theirs });
  const { playsAs: ours } = await visit('');
  expect(ours).not.toBe(theirs);
  expect(await visit('')).toEqual({ playsAs: ours, told: null });
  expect(await page.evaluate('JSON.stringify(messages)')).not.toContain(ours);
});

test('greets a page that begins to listen late', async ({ page, server, host, api }) => {
  await host.open(`<iframe title="Game" src="${server.url}/embed?variant=fastness&wait-for-token"></iframe>`);
  const { token, player } = await api.createPlayer();
  await page.evaluate(
    (answer) => {
      addEventListener('message', ({ data }) => {
        if (data.type === 'castellan-ready') frames[0].postMessage(answer, '*');
      });
    },
    { type: 'castellan-token', token },
  );
  const game = page.frameLocator('iframe').locator('castellan-game');
  await expect.poll(() => game.evaluate((element: any) => element.game?.playerId)).toBe(player.id);
});

test('shows visitors a sentence for an unknown key', async ({ page, server, host, expectedErrors }) => {
  expectedErrors.push(/401/);
  await host.open(frameOf(`${server.url}/embed?api-key=pk_unknown&lang=de`));
  await expect(page.frameLocator('iframe').locator('body')).toHaveText(de['failure.unavailable']);
});

test('cannot be framed by an origin that the site does not list', async ({
  page,
  server,
  host,
  expectedErrors,
}) => {
  expectedErrors.push(/frame-ancestors/);
  const { publishableKey } = await server.createSite('https://example.com');
  const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await host.open(frameOf(`${server.url}/embed?api-key=${publishableKey}`));
  await refusal;
  expect(await page.evaluate('messages')).toEqual([]);
});

test('shows a leaderboard in place of a game', async ({ page, server, host }) => {
  // No other test wins this variant's daily.
  await host.open(frameOf(`${server.url}/embed?leaderboard&variant=somerset&lang=fr`));
  await expect(page.frameLocator('iframe').getByRole('status')).toHaveText(
    'Aucune victoire classée pour le moment.',
  );
});
