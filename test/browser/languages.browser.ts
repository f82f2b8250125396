import { REASON_CODES } from '../../src/core/messages/index.js';
import { de } from '../../src/core/messages/widget/de.js';
import { en } from '../../src/core/messages/widget/en.js';
import { ONE_FROM_STUCK, TWO_FROM_WON } from './boards.js';
import { expect, expectAccessible, test } from './fixtures.js';
import type { GamePage } from './game-page.js';

const wordsOf = (text: string) =>
  text
    .replace(/\{[^}]*\}/g, '')
    .toLowerCase()
    .match(/\p{L}{3,}/gu) ?? [];
const vocabulary = (catalogue: object) =>
  Object.values(catalogue).flatMap((message) =>
    wordsOf(typeof message === 'string' ? message : message.other),
  );

const GERMAN = new Set(vocabulary(de));
const ENGLISH_ONLY = new Set(
  [...vocabulary(en), 'king', 'queen', 'jack', 'hearts', 'clubs'].filter((word) => !GERMAN.has(word)),
);

/** Checks all that is shown or spoken: no English word, and no text cut off or out of the frame. */
async function expectGermanThatFits(game: GamePage) {
  const { texts, cut } = await game.part('frame').evaluate((frame) => {
    const elements = [...frame.querySelectorAll<HTMLElement>(':not(svg, svg *)')];
    const edge = frame.getBoundingClientRect().right;
    const isCut = (element: HTMLElement) =>
      element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > edge;
    return {
      texts: elements.flatMap((each) => [
        each.children.length ? '' : each.textContent,
        each.ariaLabel,
        each.title,
      ]),
      cut: elements
        .filter((each) => each.matches('.button, .title *, .stats, .panel, .notice, .review') && isCut(each))
        .map((each) => each.outerHTML),
    };
  });
  expect(wordsOf(texts.join(' ')).filter((word) => ENGLISH_ONLY.has(word))).toEqual([]);
  expect(cut).toEqual([]);
}

test('shows no English in German, and fits it at 360 px', async ({ host, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const game = await host.openBoard(TWO_FROM_WON, 'fastness', 'lang="de"');
  await game.drag('KC', 'column-3');
  await expect(game.part('notice')).toContainText('Der Kreuz-König passt nicht auf den Herz-Buben');
  await expectGermanThatFits(game);
  await game.click('KC');
  await game.button('Tipp').click();
  await expect(game.button('Ziehen')).toBeVisible();
  await expectGermanThatFits(game);
  for (const part of ['help', 'settings', 'games']) {
    await game.part(part).click();
    await expect(game.part('panel')).toBeVisible();
    await expectGermanThatFits(game);
    await game.button('Schließen').click();
  }
  await game.click('KD');
  await expect(game.panel('Gewonnen!')).toBeVisible();
  await expectGermanThatFits(game);
  await game.button('Analyse').click();
  await expect(game.button('Bester Weg')).toBeVisible();
  await expectGermanThatFits(game);
  await expectAccessible(page);

  await host.openBoard(
    ONE_FROM_STUCK,
    'streets-and-alleys',
    'lang="de" messages=\'{"variant.streets-and-alleys.name": "Gassen"}\'',
  );
  await game.click('5H');
  await expect(game.panel('Keine Züge mehr')).toBeVisible();
  await expectGermanThatFits(game);
  await game.set({ variant: 'fastness', daily: true });
  await expect(game.panel('Das Tagesspiel')).toBeVisible();
  await expectGermanThatFits(game);
});

test("follows the page's language as it changes, keeping the game", async ({ host, page }) => {
  const game = await host.open(
    '<div lang="fr-CA"><castellan-game variant="freecell"></castellan-game></div>',
  );
  const { id } = await game.playOne();
  await expect(game.button(/^Dame de cœur/)).toBeVisible();
  for (const [lang, label, spoken] of [
    ['es', 'Deshacer', 'es'],
    ['ja', 'Undo', 'en'],
  ]) {
    await page.locator('main > div').evaluate((parent: HTMLElement, value) => (parent.lang = value), lang);
    await expect(game.button(label)).toBeEnabled();
    await expect(game.part('frame')).toHaveAttribute('lang', spoken);
    await game.expectGame(id);
  }
});

test("changes to a new token's game while a language is still on its way", async ({
  host,
  api,
  page,
  expectedErrors,
}) => {
  // The new player may not see the last one's game.
  expectedErrors.push(/404.*games/);
  const game = await host.open('<castellan-game variant="fastness"></castellan-game>');
  await game.playOne();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/fr.js', (route) => released.then(() => route.continue()));
  const { token, player } = await api.createPlayer();
  // No wait for the language can then run out.
  await game.stopClock();
  await game.set({ lang: 'fr', token });
  await expect.poll(() => game.game()).toMatchObject({ playerId: player.id });
  const { id } = await game.game();

  release();
  await expect(game.button('Indice')).toBeEnabled();
  await game.expectGame(id);
});

test("uses a site's own wording, as text", async ({ host }) => {
  const game = await host.openBoard(TWO_FROM_WON);
  const advice = Object.fromEntries(REASON_CODES.map((code) => [`reason.${code}`, 'Try {move}!']));
  await game.set({
    messages: {
      'button.newDeal': '<b>Shuffle</b>',
      'rank.11': 'Knave',
      'refusal.covered': 'Not {card:the}!',
      ...advice,
    },
  });
  await expect(game.button('<b>Shuffle</b>')).toBeEnabled();
  await game.click('JC');
  await expect(game.part('notice')).toHaveText('Not the Knave of clubs!');
  await game.button('Hint').click();
  await expect(game.part('notice')).toContainText(/^Try \w+ of \w+ .*! You can win/);
});
