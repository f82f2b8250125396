import type { CallOptions } from '../../sdk/index.js';
import type { Words } from '../../common/language.js';
import type { ReviewScreen } from '../review/screen.js';
import type { Contest } from './contest.js';
import type { Dealer, Found } from './dealer.js';
import type { LoadReview } from './state.js';

export interface ReviewerListener {
  changed(): void;
  /** The player asks to leave the review, or to play on from the position shown. */
  end(): void;
  tryFromHere(): void;
}

export interface ReviewSetting {
  dealer: Dealer;
  words: Words;
  contest: Contest | null;
  hints: boolean;
}

/** Opens and closes the review that lies over the game in play. */
export class Reviewer {
  screen: ReviewScreen | null = null;

  constructor(
    private readonly loadReview: LoadReview,
    private readonly listener: ReviewerListener,
  ) {}

  async open(
    gameId: string,
    { dealer, words, contest, hints }: ReviewSetting,
    options: CallOptions,
  ): Promise<void> {
    const { client, config } = dealer;
    const [game, { openReview }] = await Promise.all([
      client.getGame(gameId, options),
      this.loadReview(config.site.baseUrl),
    ]);
    // For an unfinished game the solver's findings are a hint.
    const mayAsk = game.status === 'won' || (hints && !contest?.isForRank(game));
    const request = {
      client,
      game,
      variant: dealer.variantOf(game),
      words,
      mayAsk,
      isContest: contest !== null,
    };
    this.screen = await openReview({ ...request, ...this.listener }, options);
  }

  /** The game in which to play on from the position shown, and how many of its moves to undo first. */
  async gameToTry(dealer: Dealer, options: CallOptions): Promise<Found & { undoSteps: number }> {
    const { game, line, position, length, replay } = (this.screen as ReviewScreen).review;
    if (line === 'own' && game.status !== 'won') return { game, resumed: true, undoSteps: length - position };
    return { game: await dealer.branch(game.dealId, replay, options), resumed: false, undoSteps: 0 };
  }

  close(): void {
    this.screen?.close();
    this.screen = null;
  }
}
