import type { CastellanClient, Game, Move } from '../../client/sdk/index.js';
import { TWO_FROM_WON } from './boards.js';
import { contestSite, LONG_WIN, playLine, SHORT_WIN } from './contest-site.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { GamePage } from './game-page.js';

/** A winning line of the puzzle that takes too many moves: a poor first move, and then the hints. */
async function longWin(api: CastellanClient, { dealId, legalMoves }: Game) {
  const player = api.withToken((await api.createPlayer()).token);
  for (const first of legalMoves) {
    let game = await player.createGame({ dealId });
    const line: Move[] = [];
    for (let move: Move | null = first; move;) {
      line.push(move);
      game = await player.playMove(game.id, move);
      const hint = game.status === 'playing' && (await player.hint(game.id));
      move = hint && hint.verdict === 'winnable' ? hint.move : null;
    }
    if (game.status === 'won' && !game.puzzle!.met) return line;
  }
  throw new Error('Every first move of this puzzle meets the target or loses.');
}

test('gives par after any win, and tells a player who beat it', async ({ host, page }) => {
  const game = await host.openBoard(TWO_FROM_WON, 'fastness');
  await playLine(game, LONG_WIN);
  await expect(game.panel('You won!')).toContainText('Par is 2. You took 1 move more.');

  // No deal that can be won in a test's time has a par that can be beaten, so the server's is raised on its way here.
  await page.route('**/moves', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), par: 5 } });
  });
  await playLine(await host.openBoard(TWO_FROM_WON, 'fastness'), SHORT_WIN);
  await expect(game.panel('You won!')).toContainText('You beat par, which was 5!');
});

test('offers a puzzle on the home page, says when its target is missed, and lets it be tried again', async ({
  page,
  server,
  api,
}) => {
  await page.goto(`${server.url}/?variant=klondike`);
  await page.getByRole('link', { name: 'Puzzle' }).click();
  const game = new GamePage(page);
  await expect(game.part('title')).toContainText(/FreeCell\s*Win in 8/);
  await game.element.getByRole('combobox').selectOption('Win in 4');
  const puzzle = await game.newDeal();
  await expect(game.part('target')).toHaveText('4');

  const line = await longWin(api, puzzle);
  await game.play(line.slice(0, 4));
  await expect(game.part('notice')).toContainText('This is no win in 4.');
  await game.button('Try again').click();
  await game.expectMoves(0);
  await game.play(line);
  await expect(game.panel('You won!')).toContainText(`The target was 4 moves, and you took ${line.length}.`);
  await expectAccessible(page);

  await game.button('Try again').click();
  await game.expectMoves(0);
  await (await game.ready()).play((await api.getSolution(puzzle.dealId)).moves);
  await expect(game.panel('You won!')).toContainText('You met the target of 4 moves.');
  await expect(game.button('Try again')).toBeHidden();
});

test('shows the target of a round that is a puzzle, and spends none of its moves on auto home', async ({
  host,
  server,
}) => {
  const site = await contestSite({ server, host });
  const { id, rounds } = await site.challenge({ rounds: [{ variant: 'freecell', puzzle: 4 }] });
  const game = await host.open(
    `<castellan-game challenge="${id}" auto-home token="${await site.tokenOf('solver')}"></castellan-game>`,
  );
  await game.button('Start').click();
  await expect(game.part('target')).toHaveText('4');
  expect((await (await game.ready()).game()).settings.autoHome).toBe(false);
  await game.play((await site.api.getSolution(rounds[0].deal!.id)).moves);
  await expect(game.panel('You won!')).toContainText('You met the target of 4 moves.');
});
