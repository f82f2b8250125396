import { expect, type Locator, type Page } from '@playwright/test';
import type { Game, Move } from '../../client/sdk/index.js';

const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

type Box = { x: number; y: number; width: number; height: number };

export const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** One widget on a page, worked as a player would work it. */
export class GamePage {
  readonly element: Locator;

  constructor(
    readonly page: Page,
    index = 0,
  ) {
    this.element = page.locator('castellan-game').nth(index);
  }

  /** With `pile`, the last card of that name in it, for a game with twins. */
  card = (card: string, pile?: string) =>
    pile
      ? this.element
          .locator(`:is([data-pile="${pile}"], [data-pile="${pile}-top"]) [data-card="${card}"]`)
          .last()
      : this.element.locator(`[data-card="${card}"]`);
  pile = (id: string) => this.element.locator(`[data-pile="${id}"]`);
  part = (name: string) => this.element.locator(`[part~="${name}"]`);
  button = (name: string | RegExp) => this.element.getByRole('button', { name, exact: true });
  panel = (name: string | RegExp) => this.element.getByRole('dialog', { name });
  game = () => this.element.evaluate((element) => (element as any).game as Game);
  litPiles = () =>
    this.element.locator('.target').evaluateAll((all) => all.map((pile: any) => pile.dataset.pile));

  async ready() {
    await expect(this.part('settings')).toBeEnabled();
    return this;
  }

  /** Sets the element's properties. */
  async set(properties: Record<string, unknown>) {
    await this.element.evaluate((element, values) => void Object.assign(element, values), properties);
  }

  /** Makes some legal move, and gives the game as it then stands. */
  async playOne() {
    await this.play((await (await this.ready()).game()).legalMoves.slice(0, 1));
    return this.game();
  }

  /** Presses New deal and gives the new game. */
  async newDeal() {
    const { id } = await this.game();
    await this.part('new-deal').click();
    await expect.poll(async () => (await this.game()).id).not.toBe(id);
    return (await this.ready()).game();
  }

  async expectGame(id: string) {
    await expect.poll(async () => (await this.game())?.id).toBe(id);
    await this.ready();
  }

  async expectIn(card: string, pile: string) {
    await expect(this.pile(pile).locator(`[data-card="${card}"]`)).toBeVisible();
  }

  async expectMoves(count: number) {
    await expect(this.part('moves')).toHaveText(String(count));
  }

  /** A point on the strip of a card or pile that is never covered, once the cards are at rest. */
  async pointOn(target: Locator) {
    await this.element.evaluate((element) =>
      Promise.allSettled(
        element
          .shadowRoot!.getAnimations()
          .flatMap((each) => ((each as any).animationName ? [] : each.finished)),
      ),
    );
    await target.scrollIntoViewIfNeeded();
    const box = (await target.boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + Math.min(box.width * 0.2, box.height / 2) };
  }

  async click(card: string) {
    const { x, y } = await this.pointOn(card === 'stock' ? this.pile(card) : this.card(card));
    await this.page.mouse.click(x, y);
  }

  async tap(target: string | Locator, times = 1) {
    const { x, y } = await this.pointOn(typeof target === 'string' ? this.card(target) : target);
    for (let count = 0; count < times; count++) await this.page.touchscreen.tap(x, y);
  }

  /** However slowly the test runs, no request then times out, and any two clicks come at once. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  /** Waits until a click where the last one fell is no longer taken for half of a double click. */
  pause = () => this.page.waitForTimeout(420);

  async drag(card: string, pile: string, whileHeld?: () => Promise<unknown>) {
    const to = await this.pointOn(this.pile(pile));
    const from = await this.pointOn(this.card(card));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await whileHeld?.();
    await this.page.mouse.up();
  }

  /** Real touch events, which the browser would turn into a scroll if the widget let it. */
  async swipe(card: string, pile: string) {
    const to = await this.pointOn(this.pile(pile));
    const from = await this.pointOn(this.card(card));
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const share of [0.25, 0.5, 0.75, 1, 1]) {
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Plays a line, clicking where a click makes the move and dragging elsewhere. Counts each. */
  async play(moves: readonly Move[]) {
    const used = { clicks: 0, drags: 0 };
    for (const { card, to } of moves) {
      const { legalMoves, moveCount } = await this.game();
      const isClick = legalMoves.some((legal) => legal.click && legal.card === card && legal.to === to);
      if (card === 'stock' || (isClick && moveCount % 4 > 0)) {
        await this.click(card);
        used.clicks++;
      } else {
        await this.drag(card, to === 'foundation' ? `foundation-${SUITS[card[1] as 'C']}` : to);
        used.drags++;
      }
      await this.expectMoves(moveCount + 1);
    }
    return used;
  }

  async turnOff(setting: 'Autoplay' | 'Auto home' | 'Auto complete') {
    await this.button('Settings').click();
    await this.element.getByRole('checkbox', { name: setting }).uncheck();
    await this.button('Close').click();
    const name = (
      { Autoplay: 'autoplay', 'Auto home': 'autoHome', 'Auto complete': 'autoComplete' } as const
    )[setting];
    await expect.poll(async () => (await this.game()).settings[name]).toBe(false);
  }
}
