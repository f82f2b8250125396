import { apply, canAutoComplete, legalMoves, type OpenState, type Rules } from '../../engine.js';
import { Links } from '../line/links.js';
import { lowerBound } from '../beam/lower-bound.js';

/** The obvious move leaves the fewest blockers. Among equals it is one that goes home, or else the first from the left. */
export function isWonByObviousMoves(rules: Rules, start: OpenState, length: number): boolean {
  let board = start;
  for (let played = 0; played < length && !canAutoComplete(board); played++) {
    const choices = legalMoves(rules, board).map((move) => {
      const next = apply(board, move);
      return { next, blockers: lowerBound(new Links(rules, next)), isHome: move.to === 'foundation' };
    });
    if (choices.length === 0) return false;
    board = choices.sort((a, b) => a.blockers - b.blockers || +b.isHome - +a.isHome)[0].next;
  }
  return canAutoComplete(board);
}
