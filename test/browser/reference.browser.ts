import { expect, test } from './fixtures.js';

// The fixtures fail any test whose page asks another host for anything.

test('the REST reference lists the routes and calls one', async ({ page, server }) => {
  await page.goto(`${server.url}/docs`);
  await page.getByText('List the variants').click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('Beleaguered Castle');
});

test('each new reader of the REST reference can register and start a game with no typing', async ({
  page,
  server,
}) => {
  const execute = async (operation: string): Promise<void> => {
    const block = page.locator(`#operations-${operation}`);
    await block.locator('.opblock-summary-control').click();
    await block.getByRole('button', { name: 'Execute' }).click();
    await expect(block.locator('.live-responses-table .response .response-col_status')).toHaveText(/^20/);
  };
  for (let reader = 0; reader < 2; reader++) {
    await page.goto(`${server.url}/docs`);
    await expect(page.getByText('To start')).toBeVisible();
    for (const operation of ['players-createPlayer', 'games-createGame', 'players-register'])
      await execute(operation);
  }
});

test('the GraphQL explorer runs its first query', async ({ page, server }) => {
  await page.goto(`${server.url}/graphql`);
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText('"token"');
});
