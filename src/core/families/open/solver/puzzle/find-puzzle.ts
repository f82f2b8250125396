import type { Budget } from '../../../../search/budget.js';
import { Meter } from '../../../../search/meter.js';
import { seededRandom } from '../../../../search/random.js';
import type { Puzzle } from '../../../solver.js';
import {
  apply,
  autoHomeMoves,
  canAutoComplete,
  lowestSafeMove,
  type OpenMove,
  type OpenState,
  type Variant,
} from '../../engine.js';
import { lowerBound } from '../beam/lower-bound.js';
import { runBeam } from '../beam/run-beam.js';
import { decide } from '../decide.js';
import { lineUnderAutoHome } from '../line/auto-home.js';
import { Links } from '../line/links.js';
import { tidy } from '../line/tidy.js';
import { toProvedMoves } from '../line/to-moves.js';
import { displaceCard } from './displace.js';
import { isWonByObviousMoves } from './obvious-moves.js';

/** All the work that one deal may take, and the most of it for a first win. */
const POSITIONS = { deal: 150_000, win: 20_000 };
const MOST_CHANGES = 3000;
const WIDTHS = { estimate: 8, proof: 6000 };
/** Moves that remove no blocker. Each makes a puzzle harder to see through, and its proof several times as slow. */
const MOST_QUIET_MOVES = 3;

/**
 * Takes a late position of a win, and displaces one card at a time until it makes a puzzle of `length` moves. A change
 * stays if it leaves the win no shorter.
 */
export function findPuzzle(
  rules: Variant,
  deal: OpenState,
  length: number,
  budget: Budget = {},
): Puzzle<OpenState> | null {
  const meter = Meter.start(budget).part(1, POSITIONS.deal);
  let state = latePosition(rules, deal, length, meter);
  if (!state) return null;
  const random = seededRandom(length);
  let reached = 1;
  for (let changes = 0; changes < MOST_CHANGES && !meter.isSpent(); changes++) {
    const changed = displaceCard(rules, state, random);
    const moves = fairWin(rules, changed, reached, length, meter);
    if (!moves) continue;
    [state, reached] = [changed, moves.length];
    if (reached < length || isWonByObviousMoves(rules, state, length)) continue;
    const { hops, fewestMoves } = runBeam(rules, state, { width: WIDTHS.proof, toBeat: length }, meter);
    if (fewestMoves === length) return { state, moves };
    reached = hops?.length ?? reached;
  }
  return null;
}

/**
 * A short win of `least` to `most` moves that auto home would not lengthen, if the board could be on the way to a
 * puzzle. It has no safe card to play, and too few blockers for their removal alone to take `most` moves.
 */
function fairWin(
  rules: Variant,
  board: OpenState,
  least: number,
  most: number,
  meter: Meter,
): OpenMove[] | null {
  const blockers = lowerBound(new Links(rules, board));
  const longest = Math.min(most, blockers + MOST_QUIET_MOVES);
  if (blockers >= most || longest < least || lowestSafeMove(rules, board)) return null;
  const { hops } = runBeam(rules, board, { width: WIDTHS.estimate, toBeat: longest + 1 }, meter);
  if (!hops || hops.length < least) return null;
  const moves = withAutoHome(rules, board, toProvedMoves(rules, board, hops));
  return moves.length <= hops.length ? moves : null;
}

/** A position with no safe card to play, from near the end of a win. Auto home has cleared most of the table. */
function latePosition(rules: Variant, deal: OpenState, length: number, meter: Meter): OpenState | undefined {
  const { verdict, hops } = decide(rules, deal, meter.part(1, POSITIONS.win));
  if (verdict !== 'winnable') return undefined;
  const game = withAutoHome(rules, deal, toProvedMoves(rules, deal, tidy(rules, deal, hops)));
  const boards = [deal];
  for (const move of game.slice(0, -1)) boards.push(apply(boards.at(-1)!, move));
  return boards.slice(-length).find((board) => !lowestSafeMove(rules, board));
}

/** The same win as it is played with auto home on, with auto home's moves written out. */
function withAutoHome(rules: Variant, start: OpenState, line: readonly OpenMove[]): OpenMove[] {
  const played: OpenMove[] = [];
  let board = start;
  for (const move of lineUnderAutoHome(rules, start, line)) {
    for (const one of [move, ...autoHomeMoves(rules, apply(board, move), move)]) {
      if (canAutoComplete(board)) return played;
      played.push(one);
      board = apply(board, one);
    }
  }
  return played;
}
