import type { Frame } from '@playwright/test';
import { contestSite } from './contest-site.js';
import { expect, test } from './fixtures.js';

/** The text that Share gives, which is shown to copy where there is no clipboard. */
async function sharedText(frame: Frame) {
  await frame.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await frame.getByRole('button', { name: 'Share' }).click();
  return frame.locator('.shared').textContent();
}

test("tells the leaderboards beside it of a win, and shares only its page's own address", async ({
  page,
  server,
  host,
}) => {
  const site = await contestSite({ server, host });
  const date = await site.setTodaysBoard({ dealId: site.dealId }, '--guest-daily');
  const embed = `${server.url}/embed?api-key=${site.key}&variant=fastness&daily`;
  const naming = (url: string) => `${embed}&share-url=${encodeURIComponent(url)}`;
  await host.open(`<iframe name="game" title="Game" src="${naming(`${host.origin}/cards/{date}`)}&fit=frame" width="900" height="600"></iframe>
    <iframe name="leaders" title="Leaders" src="${embed}&leaderboard"></iframe>
    <castellan-leaderboard variant="fastness" api-key="${site.key}"></castellan-leaderboard>
    <script>addEventListener('message', ({ data }) => data.type === 'castellan-win' && (window.won = data))</script>`);
  const [frame, framedLeaders] = [page.frame('game')!, page.frame('leaders')!];
  const leaderboards = [page, framedLeaders].map((each) => each.locator('castellan-leaderboard'));
  for (const board of leaderboards) await expect(board).toContainText('No ranked wins');
  const rival = await site.tokenOf('Rival');
  await site.win(rival, (await site.api.withToken(rival).playDaily('fastness')).id);

  await frame.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(frame.locator('[part~=settings]')).toBeEnabled();
  for (const card of ['KC', 'KD']) await frame.locator(`[data-card=${card}]`).click();
  for (const board of leaderboards) await expect(board).toContainText('1Rival');
  expect(await sharedText(frame)).toContain(`\n${host.origin}/cards/${date}`);

  const guestToken = await page.evaluate<string>('won.guestToken');
  const { token } = await site.api.createPlayer({ externalId: 'framed', guestToken });
  const signIn = { type: 'castellan-token', token };
  await page.evaluate((message) => frames[0].postMessage(message, '*'), signIn);
  await expect(frame.getByRole('dialog')).toContainText(/Rank[12]/);

  const strangers = naming('https://stranger.example/');
  await host.open(
    `<iframe name="game" title="Game" src="${strangers}&wait-for-token" width="900" height="900"></iframe>`,
  );
  await page.evaluate((message) => frames[0].postMessage(message, '*'), signIn);
  expect((await sharedText(page.frame('game')!))!.split('\n').at(-1)).toBe(`${host.origin}/`);

  await page.goto(
    `${strangers}&messages=${encodeURIComponent('{"share.result":"stranger.example"}')}&wait-for-token`,
  );
  await page.evaluate((message) => postMessage(message), signIn);
  const alone = await sharedText(page.mainFrame());
  expect(alone).not.toContain('stranger');
  expect(alone).toContain(`castellan-daily=${date}`);
});
