import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { DateTime } from 'luxon';
import { CastellanClient } from '../../client/sdk/index.js';
import { expect, expectAccessible, test as base } from './fixtures.js';

/** A zone where it is about noon, so that no test meets the site's midnight. */
const offset = new Date().getUTCHours() - 12;
export const TIME_ZONE = `Etc/GMT${offset < 0 ? '' : '+'}${offset}`;

export const dayFromToday = (days: number) =>
  DateTime.now().setZone(TIME_ZONE).setLocale('en-GB').plus({ days });

/** The console, worked as an editor would work it. */
export class DeskPage {
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.dialog = page.getByRole('dialog').first();
  }

  button = (name: string | RegExp, within: Page | Locator = this.page) =>
    within.getByRole('button', { name, exact: true });
  section = (name: string) => this.page.getByRole('region', { name, exact: true });
  row = (text: string) => this.page.getByRole('row').filter({ hasText: text });
  field = (label: string) => this.dialog.getByLabel(new RegExp(`^${label}( \\*)?$`));

  async goTo(name: string) {
    await this.page.getByRole('navigation').getByRole('link', { name }).click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async manage(player: string, action: string) {
    await this.button('Manage', this.row(player)).click();
    await this.page.getByRole('menuitem', { name: action, exact: true }).click();
  }

  /** Judges what is on the page once it has loaded. */
  async expectAccessible() {
    await expect(this.page.getByRole('progressbar')).toHaveCount(0);
    await expectAccessible(this.page);
  }

  /** Fills in the open dialog, and presses its button twice, as some people always do. */
  async submit(verb: string, fields: Record<string, string> = {}) {
    for (const [label, value] of Object.entries(fields)) await this.field(label).fill(value);
    await this.button(verb, this.dialog).dblclick();
    await expect(this.dialog).toBeHidden();
  }

  async download(press: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), press()]);
    return readFileSync(await file.path(), 'utf8');
  }
}

/** A site of the test's own, as its programmer has it. */
interface Site {
  secretKey: string;
  api: CastellanClient;
  /** Makes a key on the command line, and gives its link at the test server's address. */
  createLink(): Promise<string>;
  signIn(externalId: string, displayName: string): Promise<CastellanClient>;
}

export const test = base.extend<{ desk: DeskPage; site: Site }>({
  desk: ({ page }, use) => use(new DeskPage(page)),

  site: async ({ server }, use) => {
    const { id, secretKey } = await server.command(
      'sites',
      'create',
      'The Courier',
      '--time-zone',
      TIME_ZONE,
    );
    const api = new CastellanClient({ baseUrl: server.url, apiKey: secretKey });
    await use({
      secretKey,
      api,
      async createLink() {
        const { pathname, hash } = new URL(
          (await server.command('keys', 'create', id, '--name', 'Editor')).link,
        );
        return server.url + pathname + hash;
      },
      async signIn(externalId, displayName) {
        const { token } = await api.createPlayer({ externalId, displayName });
        return new CastellanClient({ baseUrl: server.url, token });
      },
    });
  },
});
