import {
  apply,
  autoHomeMoves,
  type OpenState,
  canAutoComplete,
  isWinningLine,
  type OpenMove,
  positionKey,
  replay,
  type Rules,
} from '../../src/core/families/open/engine.js';

/** Legal as written, winning, with no position twice and no move after auto complete could take over. */
export function expectGoodLine(rules: Rules, start: OpenState, moves: OpenMove[]) {
  expect(replay(rules, start, moves)).toMatchObject({ ok: true, value: { moves } });
  expect(isWinningLine(rules, start, moves)).toBe(true);
  const boards = [start];
  for (const move of moves) boards.push(apply(boards[boards.length - 1], move));
  expect(new Set(boards.map(positionKey)).size).toBe(boards.length);
  expect(boards.findIndex(canAutoComplete)).toBe(moves.length);
}

/** The same for the player's moves in a game where the safe cards go home after each. */
export function expectGoodLineUnderAutoHome(rules: Rules, start: OpenState, moves: OpenMove[]) {
  const boards = [start];
  for (const move of moves) {
    const board = boards[boards.length - 1];
    expect(replay(rules, board, [move])).toMatchObject({ ok: true, value: { moves: [move] } });
    const next = apply(board, move);
    boards.push(autoHomeMoves(rules, next, move).reduce(apply, next));
  }
  expect(new Set(boards.map(positionKey)).size).toBe(boards.length);
  expect(boards.findIndex(canAutoComplete)).toBe(moves.length);
}
