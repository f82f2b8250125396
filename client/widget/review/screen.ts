// The way into the review, which is loaded when a player first asks for one.
import type { CallOptions, CastellanClient, Game, PlayedMove } from '../../sdk/index.js';
import { isCastellanError } from '../../sdk/index.js';
import { persistently } from '../../common/failure.js';
import type { Words } from '../../common/language.js';
import type { Rules } from '../state/rules.js';
import { ReviewBar, type ReviewControls } from './bar.js';
import { Review } from './review.js';

const MOVES_A_PAGE = 1000;
/** The server reports about once a second. Time without a connection does not count. */
const MOST_REPORTS = 50;

export interface ReviewRequest extends Omit<ReviewControls, 'study'> {
  client: CastellanClient;
  game: Game;
  rules: Rules;
  words: Words;
  /** Whether the solver may be asked about the game. */
  mayAsk: boolean;
  changed(): void;
}

export interface ReviewScreen {
  review: Review;
  bar: ReviewBar;
  close(): void;
}

async function readMoves({ client, game }: ReviewRequest, options: CallOptions): Promise<PlayedMove[]> {
  const moves: PlayedMove[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listMoves(game.id, { limit: MOVES_A_PAGE, cursor }, options);
    moves.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return moves;
}

async function askSolver({ client, game }: ReviewRequest, closing: AbortSignal): Promise<Review['findings']> {
  const tooLong = new AbortController();
  let reports = 0;
  const onProgress = (): void => {
    if (++reports > MOST_REPORTS) tooLong.abort();
  };
  try {
    const options = persistently(AbortSignal.any([closing, tooLong.signal]));
    const findings = await client.review(game.id, { ...options, onProgress });
    return findings.status === 'done' && findings.gameVersion === game.version ? findings : 'unavailable';
  } catch (error) {
    return isCastellanError(error, 'DAILY_IN_PROGRESS', 'CHALLENGE_IN_PROGRESS') ? 'withheld' : 'unavailable';
  }
}

/** Resolves once the moves can be stepped through. The solver's findings follow. */
export async function openReview(request: ReviewRequest, options: CallOptions): Promise<ReviewScreen> {
  const { client, game, rules, words } = request;
  const [deal, moves] = await Promise.all([
    client.getDeal(game.dealId, options),
    readMoves(request, options),
  ]);
  const review = new Review(game, rules, deal.board, moves, () => request.changed());
  const closing = new AbortController();
  const study = (): void => {
    review.findings = 'pending';
    request.changed();
    void askSolver(request, closing.signal).then(
      (findings) => closing.signal.aborted || review.learn(findings),
    );
  };
  if (!request.mayAsk) review.findings = request.isContest ? 'withheld' : 'unavailable';
  else if (game.status === 'won') study();
  const close = (): void => {
    closing.abort();
    review.stop();
  };
  return { review, bar: new ReviewBar(review, words, { ...request, study }), close };
}
