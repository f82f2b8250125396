import { expect, test } from './fixtures.js';

// The fixtures fail any test whose page asks another host for anything.

test('the REST reference lists the routes and calls one', async ({ page, server }) => {
  await page.goto(`${server.url}/docs`);
  await page.getByText('List the variants').click();
  await page.getByRole('button', { name: 'Execute' }).click();
  await expect(page.locator('.live-responses-table')).toContainText('Beleaguered Castle');
});

test('the GraphQL explorer runs its first query', async ({ page, server }) => {
  await page.goto(`${server.url}/graphql`);
  await page.getByRole('button', { name: /Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText('"token"');
});
