import type { Game } from '../../sdk/index.js';
import type { Controller } from './controller.js';
import { isContestGame } from './dealer.js';

/** Your games: those that have had a move, or a challenge's rounds. */
export class GameList {
  constructor(private readonly controller: Controller) {}

  /** `cursor` leads to the page that follows the games `shown`. */
  show(shown: readonly Game[] = [], cursor?: string): void {
    const { controller } = this;
    const { contest } = controller;
    if (controller.config.challenge) return contest?.browse();
    controller.load('busy.loading', async (dealer, options) => {
      const variant = contest ? dealer.config.variant : undefined;
      const { items, nextCursor } = await dealer.list({ variant, played: true, cursor }, options);
      const canOpen = (each: Game): boolean => (contest ? each.daily !== null : !isContestGame(each));
      const games = [...shown, ...items.filter(canOpen)];
      const more = nextCursor ? () => this.show(games, nextCursor) : undefined;
      controller.showPanel({ name: 'games', games, more });
    });
  }
}
