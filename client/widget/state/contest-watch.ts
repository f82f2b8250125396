import type { Controller } from './controller.js';

/** Our idea of the server's clock may be a little fast, so a contest that has not yet moved on is read again. */
const CHECK_MS = 3000;

/** Keeps the screen up with a contest that the clock has moved on. */
export class ContestWatch {
  /** When `tick` may next act on a contest that is out of date. */
  private checkAt = 0;

  constructor(private readonly controller: Controller) {}

  /** The contest has just been read. */
  reset(): void {
    this.checkAt = Date.now() + CHECK_MS;
  }

  /** Called a few times a second. */
  tick(): void {
    const { controller } = this;
    const { contest, config, play, words } = controller;
    if (controller.isBusy || Date.now() < this.checkAt || !contest?.isOutdated()) return;
    this.checkAt = Infinity;
    if (!play) return void controller.open(true);
    if (config.challenge || config.daily?.date) return controller.draw();
    const playToday = { label: words.say('daily.playToday'), run: () => void controller.open(true) };
    play.tell({ text: words.say('daily.newDay'), actions: [playToday] });
  }
}
