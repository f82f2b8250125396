import {
  apply,
  autoHomeMoves,
  type OpenState,
  canAutoComplete,
  isSafeToGoHome,
  isWinningLine,
  legalMoves,
  type OpenMove,
  positionKey,
  type Rules,
} from '../../engine.js';
import { cardOfHop, HOME, baseOfHop, type Hop } from '../codes.js';
import { Links } from './links.js';
import { toHop, toMove } from './to-moves.js';

/**
 * Turns a winning line into the player's moves of a game with auto home on, in which the engine's `autoHomeMoves`
 * follow each of them. The result is replayed, passes no position twice, and ends where auto complete takes over.
 *
 * A card that auto home has taken is safe, and so is any card that the line would build on it. Leaving out the moves of
 * those cards therefore leaves the others legal, in every variant. It may not where a run that ascends moves whole.
 */
export function lineUnderAutoHome(rules: Rules, start: OpenState, line: readonly OpenMove[]): OpenMove[] {
  const links = new Links(rules, start);
  const moves: OpenMove[] = [];
  const boards = [start];
  const keys = [positionKey(start)];
  const current = (): OpenState => boards[moves.length];

  function play(move: OpenMove): void {
    let board = current();
    for (const one of [move, ...autoHomeMoves(rules, apply(board, move), move)]) {
      links.play(toHop(board, one));
      board = apply(board, one);
    }
    const key = positionKey(board);
    const earlier = keys.indexOf(key);
    if (earlier >= 0) moves.length = earlier;
    else {
      moves.push(move);
      boards[moves.length] = board;
      keys.push(key);
    }
    keys.length = moves.length + 1;
  }

  function isNeedless(hop: Hop): boolean {
    const card = cardOfHop(hop);
    if (links.under[card] === baseOfHop(hop)) return true;
    return links.under[card] === HOME && links.tables.staysHome(links.homes, card);
  }

  let original = start;
  for (const move of line) {
    const hop = toHop(original, move);
    original = apply(original, move);
    if (canAutoComplete(current())) break;
    // Until a move sets auto home off, a card that the line builds on a safe one is still on the table.
    const waiting = !isNeedless(hop) && !links.allows(hop) && safeMove(rules, current());
    if (waiting) play(waiting);
    if (!isNeedless(hop) && !canAutoComplete(current())) play(toMove(rules, current(), hop));
  }
  if (!isWinningLine(rules, current(), [])) throw new Error('The line does not win under auto home.');
  return moves;
}

function safeMove(rules: Rules, board: OpenState): OpenMove | undefined {
  const move = legalMoves(rules, board).find(
    ({ card, to }) => to === 'foundation' && isSafeToGoHome(rules, board.foundations, card),
  );
  return move && { card: move.card, from: move.from, to: move.to, count: move.count };
}
