// The elements in a page that React renders on a server, and hydrates.
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from './fixtures.js';
import { GamePage } from './game-page.js';

/** It runs on both sides, so it names nothing outside itself. */
function app(h, { apiKey, autoHome, hear }) {
  return h(
    'div',
    null,
    h('castellan-game', {
      variant: 'freecell',
      deal: 1,
      apiKey,
      autoHome,
      hints: false,
      messages: { 'button.newDeal': 'Shuffle' },
      'oncastellan-start': (event) => hear(event),
      'oncastellan-move': (event) => hear(event),
    }),
    h('castellan-leaderboard', { apiKey, period: 'decade', 'oncastellan-error': (event) => hear(event) }),
  );
}

let client: string;

// React's development build, which reports any difference from the server's markup as an error.
test.beforeAll(async () => {
  const contents = `
    import { createElement } from 'react';
    import { hydrateRoot } from 'react-dom/client';
    const App = (props) => (${app.toString()})(createElement, { ...props, hear: ({ type }) => types.push(type) });
    let root;
    window.types = [];
    window.hydrate = (props) => void (root = hydrateRoot(document.getElementById('root'), createElement(App, props)));
    window.render = (props) => root.render(createElement(App, props));`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  client = outputFiles[0].text;
});

for (const isDefinedFirst of [true, false]) {
  test(`keeps every prop when the elements are defined ${isDefinedFirst ? 'before' : 'after'} hydration`, async ({
    host,
    page,
    server,
    expectedErrors,
  }) => {
    expectedErrors.push(/400.*decade/);
    const { publishableKey: apiKey } = await server.createSite(host.origin);
    const keyless: string[] = [];
    page.on('request', (request) => {
      const { authorization, 'x-api-key': key } = request.headers();
      if (request.url().includes('/v1/') && !authorization && key !== apiKey) keyless.push(request.url());
    });
    if (!isDefinedFirst)
      await page.route('**/embed.js', (route) => route.fulfill({ body: '' }), { times: 1 });
    const props = { apiKey, autoHome: true };
    await host.open(`<div id="root">${renderToString(app(createElement, { ...props, hear: null }))}</div>`);
    const game = new GamePage(page);
    if (isDefinedFirst) {
      await expect.poll(() => host.events('start')).toHaveLength(1);
      await expect.poll(() => host.events('error')).toHaveLength(1);
    }
    await page.addScriptTag({ content: client });
    await page.evaluate((values) => (window as any).hydrate(values), props);
    if (!isDefinedFirst) {
      await page.waitForFunction(
        () => Object.keys(document.querySelector('castellan-leaderboard')!).length > 0,
      );
      await page.addScriptTag({ url: `${server.url}/embed.js` });
    }

    const heard = (type: string) =>
      page.evaluate(`types.filter((each) => each === 'castellan-${type}').length`);
    await expect(game.button('Shuffle')).toBeEnabled();
    await expect(game.part('hint')).toBeHidden();
    expect((await game.playOne()).settings.autoHome).toBe(true);
    await expect.poll(() => heard('error')).toBe(1);
    expect([await heard('start'), await heard('move')]).toEqual([(await host.events('start')).length, 1]);

    // Each render brings new listeners, which must take the place of the last.
    await page.evaluate((values) => (window as any).render(values), { apiKey, autoHome: false });
    await expect.poll(async () => (await game.game()).settings.autoHome).toBe(false);
    await game.playOne();
    expect([await heard('move'), keyless]).toEqual([2, []]);
  });
}
