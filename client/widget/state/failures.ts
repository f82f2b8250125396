import { isCastellanError } from '../../sdk/index.js';
import { failureKey } from '../../common/failure.js';
import type { Controller } from './controller.js';
import { errorDetail } from './error-detail.js';
import type { Stage } from './state.js';

/** Tells the player, and the page, what has gone wrong. */
export class Failures {
  constructor(
    private readonly controller: Controller,
    private readonly stage: Stage,
  ) {}

  /** Tells both. `key` is what the player reads. */
  show(error: unknown, key = failureKey(error)): void {
    const { controller } = this;
    const { config, play, words } = controller;
    // Without a token of its own to blame, a refusal is the key's fault, and logging in would not help.
    const isKeyRefused = isCastellanError(error, 'UNAUTHENTICATED') && !config.token;
    const text = words.say(isKeyRefused ? 'failure.unavailable' : key);
    controller.reviewer.close();
    if (play) play.tell({ text, tone: 'warning' });
    else controller.showPanel({ name: 'error', text });
    this.report(error);
  }

  /** Tells the page. */
  report(error: unknown): void {
    const { config, dealer, play } = this.controller;
    if (isCastellanError(error, 'UNAUTHENTICATED') && !config.token && play) return void this.renewGuest();
    const detail = errorDetail(error, !dealer && config.site.apiKey !== undefined);
    // The panel is in a player's words, so the cause is left where the site's developer will look.
    if (!play) console.warn(`<castellan-game>: ${detail.message}`);
    this.stage.emit('error', detail);
  }

  private async renewGuest(): Promise<void> {
    const { controller } = this;
    controller.endPlay();
    await controller.open(true);
    controller.play?.tell({ text: controller.words.say('notice.newGuest') });
  }
}
