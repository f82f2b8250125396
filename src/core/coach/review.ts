import type { Move } from '../cards/move.js';
import type { Family, State } from '../families/family.js';
import { isWinningLine } from '../families/play.js';
import type { Solver } from '../families/solver.js';
import type { Budget } from '../search/budget.js';
import type { Verdict } from '../search/verdict.js';
import { Allowance } from './allowance.js';
import { findLastWin, type Win } from './last-win.js';
import { plainTable } from './player-line.js';
import { asLine, statesBetween, stepsOf } from './steps.js';
import { playThrough, type Table, trim } from './trim.js';

/** What each part may take of the budget that is left when it starts. */
const SHARES = { ownLine: 0.4, deal: 0.3, betterMove: 0.5, shortestWin: 1 };

export interface ReviewedGame<Own = State> {
  start: Own;
  /** The game's line. Each step is one move of the player's, then the automatic moves that it caused. */
  steps: readonly (readonly Move[])[];
  autoHome: boolean;
  autoComplete: boolean;
  /** The deal's stored solution, which saves a search. */
  solution?: readonly Move[] | null;
}

export interface Review {
  /** Of the deal. */
  verdict: Verdict;
  /** The move, counted from 1, before which the game was proved winnable and after which it was proved lost. */
  losingPly: number | null;
  /** A move in its place that keeps the win. */
  better: Move | null;
  /** In a won game, moves that can all be left out together. */
  needlessPlies: number[];
  /** The shortest line that the review met, which may owe something to the player's. */
  shortestWin: Move[] | null;
}

type Mistake = Pick<Review, 'losingPly' | 'better'>;

const NO_MISTAKE: Mistake = { losingPly: null, better: null };

/** Whatever the budget does not prove is left null. */
export function review<Own>(
  rules: Family<Own>,
  solver: Solver<Own>,
  game: ReviewedGame<Own>,
  budget: Budget = {},
): Review {
  const { start, steps, autoHome, autoComplete } = game;
  const table = { rules, start, autoHome, autoComplete };
  const allowance = new Allowance(solver, budget);
  const states = statesBetween(rules, start, steps);
  const end = states[steps.length];
  const isGameWon = autoComplete ? rules.canAutoComplete(end) : rules.isWon(end);

  // A win whose settings changed on the way may not replay under the last ones. Then no move is called needless.
  const ownWin = isGameWon
    ? playThrough(
        table,
        steps.map(([move]) => move),
      )
    : null;
  const needed = ownWin && trim(table, ownWin, allowance.timer(SHARES.ownLine));
  const neededNumbers = new Set(needed?.map(({ number }) => number));
  const needlessPlies = needed
    ? steps.map((_, index) => index + 1).filter((ply) => !neededNumbers.has(ply))
    : [];

  const deal = solveDeal(rules, game, allowance);
  if (deal.verdict === 'unwinnable') {
    return { verdict: 'unwinnable', ...NO_MISTAKE, needlessPlies, shortestWin: null };
  }
  const { win, lostAt } = isGameWon
    ? { win: { ply: steps.length, line: [] }, lostAt: states.length }
    : findLastWin(states, deal.moves && { ply: 0, line: deal.moves }, allowance);
  const isMistakeProved = win?.ply === lostAt - 1 && lostAt < states.length;
  const mistake = isMistakeProved ? describeMistake(rules, states[win.ply], win, allowance) : NO_MISTAKE;

  const opening = steps.slice(0, win?.ply).flatMap((step) => asLine(rules, step));
  const wins = [deal.moves, win && [...opening, ...win.line]].filter((line) => line !== null);
  const neededMoves = needed?.map(({ move }) => move);
  if (neededMoves) wins.push(autoHome ? stepsOf(rules, start, neededMoves).flat() : neededMoves);
  const shortestWin = shortestOf(plainTable(rules, start), wins, allowance);
  const verdict = shortestWin ? 'winnable' : lostAt === 0 ? 'unwinnable' : 'unknown';
  return { verdict, ...mistake, needlessPlies, shortestWin };
}

function solveDeal<Own>(
  rules: Family<Own>,
  { start, solution }: ReviewedGame<Own>,
  allowance: Allowance<Own>,
): { verdict: Verdict; moves: Move[] | null } {
  if (solution && isWinningLine(rules, start, solution)) return { verdict: 'winnable', moves: [...solution] };
  return allowance.solve(start, SHARES.deal, { quick: false });
}

/** A first winning line wanders, so the better move is taken from a shortened one if there is time. */
function describeMistake<Own>(rules: Family<Own>, state: Own, win: Win, allowance: Allowance<Own>): Mistake {
  const shortened = win.ply > 0 ? allowance.solve(state, SHARES.betterMove, { quick: false }).moves : null;
  const [better] = [...(shortened ?? win.line), ...rules.autoCompleteMoves(state)];
  return { losingPly: win.ply + 1, better };
}

function shortestOf<Own>(
  table: Table<Own>,
  wins: readonly Move[][],
  allowance: Allowance<Own>,
): Move[] | null {
  const replayed = wins.map((line) => playThrough(table, line)).filter((win) => win !== null);
  const [shortest] = replayed.sort((a, b) => a.length - b.length);
  return shortest ? trim(table, shortest, allowance.timer(SHARES.shortestWin)).map(({ move }) => move) : null;
}
