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
import { decide } from '../decide.js';
import { lineUnderAutoHome } from '../line/auto-home.js';
import { Links } from '../line/links.js';
import { tidy } from '../line/tidy.js';
import { toProvedMoves } from '../line/to-moves.js';
import { shortenByBeam } from '../par/deepen.js';
import { lowerBound } from '../par/lower-bound.js';
import { displaceCard } from './displace.js';
import { isWonByObviousMoves } from './obvious-moves.js';

/** All the work that one deal may take, and the most of it for a first win, for each move of an estimate, and for a proof. */
const POSITIONS = { deal: 500_000, win: 20_000, estimate: 60, proof: 100_000 };
const MOST_CHANGES = 3000;
/** Moves that remove no blocker. Each makes a puzzle harder to see through, and its proof several times as slow. */
const MOST_QUIET_MOVES = 3;

type Draft = Puzzle<OpenState> & { moves: OpenMove[] };

/** Takes a late position of a win, and displaces one card at a time until it makes a puzzle of `length` moves. */
export function findPuzzle(
  rules: Variant,
  deal: OpenState,
  length: number,
  budget: Budget = {},
): Draft | null {
  const meter = Meter.start(budget).part(1, POSITIONS.deal);
  let state = latePosition(rules, deal, length, meter);
  if (!state) return null;
  const random = seededRandom(length);
  let reached = 0;
  for (let changes = 0; changes < MOST_CHANGES && !meter.isSpent(); changes++) {
    const changed = displaceCard(rules, state, random);
    const blockers = lowerBound(new Links(rules, changed));
    if (
      blockers === 0 ||
      blockers >= length ||
      blockers + MOST_QUIET_MOVES < reached ||
      lowestSafeMove(rules, changed)
    )
      continue;
    const limit = Math.min(length, blockers + MOST_QUIET_MOVES) + 1;
    const { hops } = shortenByBeam(rules, changed, [], POSITIONS.estimate * length, meter, limit);
    if (hops.length === 0 || hops.length < reached) continue;
    const moves = withAutoHome(rules, changed, toProvedMoves(rules, changed, hops));
    if (moves.length > hops.length) continue;
    [state, reached] = [changed, moves.length];
    if (reached < length || isWonByObviousMoves(rules, state, length)) continue;
    const proof = shortenByBeam(rules, state, hops, POSITIONS.proof, meter);
    if (proof.isShortest && proof.hops.length === length) return { state, moves };
    reached = proof.hops.length;
  }
  return null;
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
