// The way into the review, which is loaded when a player first asks for one.
import type {
  CallOptions,
  CastellanClient,
  CastellanError,
  ErrorCode,
  Game,
  PlayedMove,
} from '../../sdk/index.js';
import type { Words } from '../../common/language.js';
import type { Rules } from '../state/rules.js';
import { ReviewBar, type ReviewControls } from './bar.js';
import { Review } from './review.js';

const MOVES_A_PAGE = 1000;
const WITHHELD: readonly ErrorCode[] = ['DAILY_IN_PROGRESS', 'CHALLENGE_IN_PROGRESS'];
const LONGEST_WAIT_MS = 60_000;

export interface ReviewRequest extends ReviewControls {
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
  try {
    const signal = AbortSignal.any([closing, AbortSignal.timeout(LONGEST_WAIT_MS)]);
    const findings = await client.review(game.id, { signal, retries: Infinity });
    return findings.status === 'done' && findings.gameVersion === game.version ? findings : 'unavailable';
  } catch (error) {
    // This script has its own copy of the error's class, so `instanceof` would not know the error.
    return WITHHELD.includes((error as CastellanError).code) ? 'withheld' : 'unavailable';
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
  if (request.mayAsk)
    void askSolver(request, closing.signal).then(
      (findings) => closing.signal.aborted || review.learn(findings),
    );
  else review.findings = request.isContest ? 'withheld' : 'unavailable';
  const close = (): void => {
    closing.abort();
    review.stop();
  };
  return { review, bar: new ReviewBar(review, words, request), close };
}
