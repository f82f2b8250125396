// Games to review, and a check of a review's claims that shares no code with it. The tests use them too.
import type { Intent, Move } from '../../src/core/cards/move.js';
import { underSettings } from '../../src/core/coach/player-line.js';
import type { Review, ReviewedGame } from '../../src/core/coach/review.js';
import type { Family, State } from '../../src/core/families/family.js';
import { isWinningLine, playStep } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';

type Settings = Pick<ReviewedGame, 'autoHome' | 'autoComplete'>;

const PLAYER_BUDGET = { positions: 200_000, quick: true };
const CHECK_BUDGET = { milliseconds: 60_000, quick: true };

/** Up to 40 moves at random. A player who `wins` makes only moves that keep a win, then follows the solver. */
export function randomGame(
  variant: VariantId,
  start: State,
  random: () => number,
  { autoHome = random() < 0.5, autoComplete = random() < 0.8, wins = random() < 0.5 } = {},
): ReviewedGame {
  const [rules, solver] = [VARIANTS[variant], SOLVERS[variant]];
  const settings = { autoHome, autoComplete };
  const steps: Move[][] = [];
  let state = start;
  let line = wins ? solver.solve(state, PLAYER_BUDGET).moves : null;
  const isOver = (): boolean => (autoComplete ? rules.canAutoComplete(state) : rules.isWon(state));
  const play = (move: Move): void => {
    steps.push(stepOf(rules, settings, state, move));
    state = carry(rules, state, steps[steps.length - 1]);
  };

  for (let turns = 5 + Math.floor(random() * 36); turns > 0 && !isOver(); turns--) {
    const moves = rules.moves(rules.view(state));
    if (moves.length === 0) break;
    const { card, from, to, count } = moves[Math.floor(random() * moves.length)];
    const move = { card, from, to, count };
    if (line) {
      const after = carry(rules, state, stepOf(rules, settings, state, move));
      const rest = solver.solve(after, { positions: 5000, quick: true }).moves;
      if (!rest) continue;
      line = rest;
    }
    play(move);
  }
  if (line) {
    for (const move of (autoHome && solver.underAutoHome?.(state, line)) || line) play(move);
    while (!isOver()) play(rules.autoCompleteMoves(state)[0]);
  }
  return { start, steps, ...settings };
}

/** What the review says that is not so. */
export function falseClaims(variant: VariantId, game: ReviewedGame, review: Review): string[] {
  const [rules, solver] = [VARIANTS[variant], SOLVERS[variant]];
  const { verdict, losingPly, better, needlessPlies, shortestWin } = review;
  const bestLine = shortestWin && underSettings({ rules, ...game }, solver, shortestWin);
  const own = game.steps.map(([move]) => move);
  const after = (plies: number): State => carry(rules, game.start, game.steps.slice(0, plies).flat());
  const wins = (line: Intent[]): boolean => {
    const end = send(rules, game, game.start, line);
    return end !== null && rules.isWon(end);
  };
  const keepsWin = (state: State | null): boolean => {
    const moves = state && solver.solve(state, CHECK_BUDGET).moves;
    return state !== null && moves !== null && isWinningLine(rules, state, moves);
  };
  const isLost = (state: State): boolean => solver.solve(state, CHECK_BUDGET).verdict === 'unwinnable';
  const rest = own.filter((_, index) => !needlessPlies.includes(index + 1));

  const claims = {
    'the deal is winnable exactly if there is a best line': (verdict === 'winnable') === (bestLine !== null),
    'the deal is unwinnable': verdict !== 'unwinnable' || isLost(game.start),
    'the best line wins': !bestLine || wins(bestLine),
    'the shortest win replays': !shortestWin || isWinningLine(rules, game.start, shortestWin),
    "it is no longer than the player's win":
      !rules.isWon(after(own.length)) ||
      (shortestWin !== null && shortestWin.length <= (game.autoHome ? game.steps.flat() : rest).length),
    'the moves that were needed win': needlessPlies.length === 0 || wins(rest),
    'the losing move has a better one': (losingPly === null) === (better === null),
    'the losing move loses': !losingPly || isLost(after(losingPly)),
    'the better move keeps the win':
      !losingPly || !better || keepsWin(send(rules, game, after(losingPly - 1), [better])),
  };
  return Object.entries(claims).flatMap(([claim, isTrue]) => (isTrue ? [] : [claim]));
}

function carry(rules: Family, start: State, moves: readonly Move[]): State {
  return moves.reduce((state, move) => rules.apply(state, move).state, start);
}

function stepOf(rules: Family, { autoHome, autoComplete }: Settings, state: State, move: Move): Move[] {
  const { state: after, moves } = playStep(rules, state, move, autoHome);
  return autoComplete ? [...moves, ...rules.autoCompleteMoves(after)] : moves;
}

/** Plays as the API does. Null if a move is illegal or comes after the win. */
function send(rules: Family, settings: Settings, start: State, line: readonly Intent[]): State | null {
  let state = settings.autoComplete ? carry(rules, start, rules.autoCompleteMoves(start)) : start;
  for (const intent of line) {
    const move = rules.resolve(rules.view(state), intent);
    if (!move.ok) return null;
    state = carry(rules, state, stepOf(rules, settings, state, move.value));
  }
  return state;
}
