import { isColumn, pileIndex } from '../../../../cards/piles.js';
import {
  apply,
  autoHomeMoves,
  type Board,
  canAutoComplete,
  isSafeToGoHome,
  isWinningLine,
  legalMoves,
  type Move,
  positionKey,
  type Rules,
} from '../../index.js';
import { cardOfStep, CELL, encodeCard, FLOOR, HOME, placeOfStep, type Step, stepOf } from '../codes.js';
import { Links } from './links.js';
import { toMove } from './to-moves.js';

/**
 * Turns a winning line into the player's moves of a game with auto home on, in which the engine's `autoHomeMoves`
 * follow each of them. The result is replayed, passes no position twice, and ends where auto complete takes over.
 *
 * A card that auto home has taken is safe, and so is any card that the line would build on it. Leaving out the moves of
 * those cards therefore leaves the others legal, in every variant. It may not where a run that ascends moves whole.
 */
export function lineUnderAutoHome(rules: Rules, start: Board, line: readonly Move[]): Move[] {
  const links = new Links(rules, start);
  const moves: Move[] = [];
  const boards = [start];
  const keys = [positionKey(start)];
  const current = (): Board => boards[moves.length];

  function play(move: Move): void {
    let board = current();
    for (const one of [move, ...autoHomeMoves(rules, apply(board, move), move)]) {
      links.play(toStep(board, one));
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

  function isNeedless(step: Step): boolean {
    const card = cardOfStep(step);
    if (links.under[card] === placeOfStep(step)) return true;
    return links.under[card] === HOME && links.tables.staysHome(links.homes, card);
  }

  let original = start;
  for (const move of line) {
    const step = toStep(original, move);
    original = apply(original, move);
    if (canAutoComplete(current())) break;
    // Until a move sets auto home off, a card that the line builds on a safe one is still on the table.
    const waiting = !isNeedless(step) && !links.allows(step) && safeMove(rules, current());
    if (waiting) play(waiting);
    if (!isNeedless(step) && !canAutoComplete(current())) play(toMove(rules, current(), step));
  }
  if (!isWinningLine(rules, current(), [])) throw new Error('The line does not win under auto home.');
  return moves;
}

function toStep(board: Board, { card, to }: Move): Step {
  if (!isColumn(to)) return stepOf(encodeCard(card), to === 'foundation' ? HOME : CELL);
  const exposed = board.columns[pileIndex(to)].at(-1);
  return stepOf(encodeCard(card), exposed ? encodeCard(exposed) : FLOOR);
}

function safeMove(rules: Rules, board: Board): Move | undefined {
  const move = legalMoves(rules, board).find(
    ({ card, to }) => to === 'foundation' && isSafeToGoHome(rules, board.foundations, card),
  );
  return move && { card: move.card, from: move.from, to: move.to, count: move.count };
}
