import type { Budget } from '../../../../search/budget.js';
import type { Verdict } from '../../../../search/verdict.js';
import {
  apply,
  autoCompleteMoves,
  type Board,
  canAutoComplete,
  isWinningLine,
  isWon,
  type Move,
  type Rules,
} from '../../index.js';
import { lineUnderAutoHome } from '../line/auto-home.js';
import { Allowance } from './allowance.js';
import { findLastWin, type Win } from './last-win.js';
import { playThrough, type Table, trim } from './trim.js';

/** What each part may take of the budget that is left when it starts. */
const SHARES = { ownLine: 0.4, deal: 0.3, betterMove: 0.5, bestLine: 1 };

export interface ReviewedGame {
  start: Board;
  /** The game's line. Each step is one move of the player's, then the automatic moves that it caused. */
  steps: readonly (readonly Move[])[];
  autoHome: boolean;
  autoComplete: boolean;
  /** The deal's stored solution, which saves a search. */
  solution?: readonly Move[] | null;
}

/** Lines hold the player's moves only, and win when they are played under the game's settings. */
export interface Review {
  /** Of the deal. */
  verdict: Verdict;
  /** The move, counted from 1, before which the game was proved winnable and after which it was proved lost. */
  losingPly: number | null;
  /** A move in its place that keeps the win. */
  better: Move | null;
  /** In a won game, moves that can all be left out together. */
  needlessPlies: number[];
  bestLine: Move[] | null;
  par: number | null;
}

type Mistake = Pick<Review, 'losingPly' | 'better'>;

const NO_MISTAKE: Mistake = { losingPly: null, better: null };

/** Whatever the budget does not prove is left null. */
export function review(rules: Rules, game: ReviewedGame, budget: Budget = {}): Review {
  const { start, steps, autoHome, autoComplete } = game;
  const table = { rules, start, autoHome, autoComplete };
  const allowance = new Allowance(rules, budget);
  const boards = [start];
  for (const step of steps) boards.push(step.reduce(apply, boards[boards.length - 1]));
  const isGameWon = isWon(boards[steps.length]) || (autoComplete && canAutoComplete(boards[steps.length]));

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
    return { verdict: 'unwinnable', ...NO_MISTAKE, needlessPlies, bestLine: null, par: null };
  }
  const { win, lostAt } = isGameWon
    ? { win: { ply: steps.length, line: [] }, lostAt: boards.length }
    : findLastWin(boards, deal.moves && { ply: 0, line: deal.moves }, allowance);
  const isMistakeProved = win?.ply === lostAt - 1 && lostAt < boards.length;
  const mistake = isMistakeProved ? describeMistake(boards[win.ply], win, allowance) : NO_MISTAKE;

  const plainWins = [deal.moves, win && !needed ? [...steps.slice(0, win.ply).flat(), ...win.line] : null];
  const wins = plainWins.flatMap((line) => (line ? [underSettings(table, line)] : []));
  if (needed) wins.push(needed.map(({ move }) => move));
  const bestLine = shortestOf(table, wins, allowance);
  const verdict = bestLine ? 'winnable' : lostAt === 0 ? 'unwinnable' : 'unknown';
  return { verdict, ...mistake, needlessPlies, bestLine, par: bestLine?.length ?? null };
}

function solveDeal(
  rules: Rules,
  { start, solution }: ReviewedGame,
  allowance: Allowance,
): { verdict: Verdict; moves: Move[] | null } {
  if (solution && isWinningLine(rules, start, solution)) return { verdict: 'winnable', moves: [...solution] };
  return allowance.solve(start, SHARES.deal, { quick: false });
}

/** A first winning line wanders, so the better move is taken from a shortened one if there is time. */
function describeMistake(board: Board, win: Win, allowance: Allowance): Mistake {
  const shortened = win.ply > 0 ? allowance.solve(board, SHARES.betterMove, { quick: false }).moves : null;
  const [better] = [...(shortened ?? win.line), ...autoCompleteMoves(board)];
  return { losingPly: win.ply + 1, better };
}

/** Turns a line that wins with auto complete alone into the moves of a player with the table's settings. */
function underSettings({ rules, start, autoHome }: Table, line: readonly Move[]): Move[] {
  const moves = autoHome ? lineUnderAutoHome(rules, start, line) : line;
  const end = playThrough({ rules, start, autoHome, autoComplete: true }, moves) ?? [];
  return [...end.map(({ move }) => move), ...autoCompleteMoves(end.at(-1)?.after ?? start)];
}

function shortestOf(table: Table, wins: readonly Move[][], allowance: Allowance): Move[] | null {
  const replayed = wins.map((line) => playThrough(table, line)).filter((win) => win !== null);
  const [shortest] = replayed.sort((a, b) => a.length - b.length);
  return shortest ? trim(table, shortest, allowance.timer(SHARES.bestLine)).map(({ move }) => move) : null;
}
