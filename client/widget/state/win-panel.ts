import type { Controller } from './controller.js';
import type { Notice, Panel } from './state.js';

/** The panel that follows a win. It opens at once, and gains the rank when the leaderboard answers. */
export class WinPanel {
  constructor(
    private readonly controller: Controller,
    private readonly lifetime: AbortSignal,
  ) {}

  show(): void {
    const { controller } = this;
    const { game, contest } = controller;
    const panel: Panel = { name: 'won' };
    controller.showPanel(panel);
    if (!game || !contest?.isForRank(game)) return;
    contest.standing(game, { signal: this.lifetime, retries: Infinity }).then(
      (standing) => controller.state.panel === panel && controller.showPanel({ name: 'won', standing }),
      // The win stands without its rank.
      () => undefined,
    );
  }

  /** The way back to the panel once it is closed. */
  get reminder(): Notice {
    const { say } = this.controller.state.words;
    return { text: say('won.title'), actions: [{ label: say('button.result'), run: () => this.show() }] };
  }
}
