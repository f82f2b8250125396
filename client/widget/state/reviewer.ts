import { loadLazy } from '../../common/lazy.js';
import type { Review } from '../review/review.js';
import type { ReviewScreen } from '../review/screen.js';
import type { Controller } from './controller.js';
import type { Rules } from './rules.js';

/** Opens and closes the review that lies over the game in play. */
export class Reviewer {
  screen: ReviewScreen | null = null;

  constructor(private readonly controller: Controller) {}

  open(gameId: string): void {
    const { controller } = this;
    controller.load('busy.loading', async (dealer, options) => {
      const { client } = dealer;
      const { contest } = controller;
      const { words, hints } = controller.state;
      const [game, { openReview }] = await Promise.all([
        client.getGame(gameId, options),
        loadLazy('review', dealer.config.site.baseUrl),
      ]);
      this.screen = await openReview(
        {
          client,
          game,
          rules: (await dealer.loadRules(game.variant)) as Rules,
          words,
          // For an unfinished game the solver's findings are a hint.
          mayAsk: game.status === 'won' || (hints && !contest?.isForRank(game)),
          isContest: contest !== null,
          changed: () => controller.draw(),
          end: () => this.end(),
          tryFromHere: (review) => this.playOnFrom(review),
        },
        options,
      );
    });
  }

  /** The player leaves the review. With no game under it, a challenge goes back to its rounds. */
  end(): void {
    const { controller } = this;
    this.close();
    if (controller.game) controller.showPanel(null);
    else controller.gameList.show();
  }

  close(): void {
    this.screen?.close();
    this.screen = null;
  }

  /** An unfinished game is taken back to the position shown. Any other line goes on in a new game. */
  private playOnFrom({ game, line, position, length, replay }: Review): void {
    const { controller } = this;
    controller.load('busy.loading', async (dealer, options) => {
      if (line === 'best' || game.status === 'won') {
        const branch = await dealer.branch(game.dealId, replay, options);
        await controller.begin({ game: branch, resumed: false }, dealer);
        return;
      }
      const play = await controller.begin({ game, resumed: true }, dealer);
      if (position === length) return;
      controller.showPanel(null);
      play.act({ type: 'undo', steps: length - position });
    });
  }
}
