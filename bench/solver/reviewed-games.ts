// Games to review, and a check of a review's claims that shares no code with it. The tests use them too.
import {
  apply,
  autoCompleteMoves,
  autoHomeMoves,
  type Board,
  canAutoComplete,
  type Intent,
  isWinningLine,
  isWon,
  legalMoves,
  type Move,
  resolve,
  type Rules,
} from '../../src/core/families/open/index.js';
import {
  lineUnderAutoHome,
  type Review,
  type ReviewedGame,
  solve,
} from '../../src/core/families/open/solver/index.js';

type Settings = Pick<ReviewedGame, 'autoHome' | 'autoComplete'>;

const PLAYER_BUDGET = { positions: 200_000, quick: true };
const CHECK_BUDGET = { milliseconds: 60_000, quick: true };

/** Up to 40 moves at random. A player who `wins` makes only moves that keep a win, then follows the solver. */
export function randomGame(
  rules: Rules,
  start: Board,
  random: () => number,
  { autoHome = random() < 0.5, autoComplete = random() < 0.8, wins = random() < 0.5 } = {},
): ReviewedGame {
  const settings = { autoHome, autoComplete };
  const steps: Move[][] = [];
  let board = start;
  let line = wins ? solve(rules, board, PLAYER_BUDGET).moves : null;
  const isOver = (): boolean => (autoComplete ? canAutoComplete(board) : isWon(board));
  const play = (move: Move): void => {
    steps.push(stepOf(rules, settings, board, move));
    board = steps[steps.length - 1].reduce(apply, board);
  };

  for (let turns = 5 + Math.floor(random() * 36); turns > 0 && !isOver(); turns--) {
    const moves = legalMoves(rules, board);
    if (moves.length === 0) break;
    const { card, from, to, count } = moves[Math.floor(random() * moves.length)];
    const move = { card, from, to, count };
    if (line) {
      const after = stepOf(rules, settings, board, move).reduce(apply, board);
      const rest = solve(rules, after, { positions: 5000, quick: true }).moves;
      if (!rest) continue;
      line = rest;
    }
    play(move);
  }
  if (line) {
    for (const move of autoHome ? lineUnderAutoHome(rules, board, line) : line) play(move);
    while (!isOver()) play(autoCompleteMoves(board)[0]);
  }
  return { start, steps, ...settings };
}

/** What the review says that is not so. */
export function falseClaims(rules: Rules, game: ReviewedGame, review: Review): string[] {
  const { verdict, losingPly, better, needlessPlies, bestLine, par } = review;
  const own = game.steps.map(([move]) => move);
  const after = (plies: number): Board => game.steps.slice(0, plies).flat().reduce(apply, game.start);
  const wins = (line: Intent[]): boolean => {
    const end = send(rules, game, game.start, line);
    return end !== null && isWon(end);
  };
  const keepsWin = (board: Board | null): boolean => {
    const moves = board && solve(rules, board, CHECK_BUDGET).moves;
    return board !== null && moves !== null && isWinningLine(rules, board, moves);
  };
  const isLost = (board: Board): boolean => solve(rules, board, CHECK_BUDGET).verdict === 'unwinnable';
  const rest = own.filter((_, index) => !needlessPlies.includes(index + 1));

  const claims = {
    'the deal is winnable exactly if there is a best line': (verdict === 'winnable') === (bestLine !== null),
    'the deal is unwinnable': verdict !== 'unwinnable' || isLost(game.start),
    'the best line wins': !bestLine || wins(bestLine),
    'par is its length': par === (bestLine?.length ?? null),
    "it is no longer than the player's win":
      !isWon(after(own.length)) || (par !== null && par <= rest.length),
    'the moves that were needed win': needlessPlies.length === 0 || wins(rest),
    'the losing move has a better one': (losingPly === null) === (better === null),
    'the losing move loses': !losingPly || isLost(after(losingPly)),
    'the better move keeps the win':
      !losingPly || !better || keepsWin(send(rules, game, after(losingPly - 1), [better])),
  };
  return Object.entries(claims).flatMap(([claim, isTrue]) => (isTrue ? [] : [claim]));
}

function stepOf(rules: Rules, { autoHome, autoComplete }: Settings, board: Board, move: Move): Move[] {
  const step = [move, ...(autoHome ? autoHomeMoves(rules, apply(board, move), move) : [])];
  return autoComplete ? [...step, ...autoCompleteMoves(step.reduce(apply, board))] : step;
}

/** Plays as the API does. Null if a move is illegal or comes after the win. */
function send(rules: Rules, settings: Settings, start: Board, line: readonly Intent[]): Board | null {
  let board = settings.autoComplete ? autoCompleteMoves(start).reduce(apply, start) : start;
  for (const { card, to } of line) {
    const move = resolve(rules, board, { card, to });
    if (!move.ok) return null;
    board = stepOf(rules, settings, board, move.value).reduce(apply, board);
  }
  return board;
}
