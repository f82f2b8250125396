// Leaves moves out of a win. What remains is always replayed as a player would send it, under the game's settings.
import {
  apply,
  autoHomeMoves,
  type Board,
  boardKey,
  canAutoComplete,
  isWon,
  type Move,
  resolve,
  type Rules,
} from '../../index.js';

/** A game with no move played yet. */
export interface Table {
  rules: Rules;
  start: Board;
  autoHome: boolean;
  autoComplete: boolean;
}

export interface Ply {
  /** Its place in the line that was given, from 1. */
  number: number;
  move: Move;
}

interface PlayedPly extends Ply {
  /** With any automatic moves played. */
  after: Board;
}

/** Once this many later moves have become illegal, the line has gone astray and is not followed further. */
const MOST_PASSED_OVER = 8;

/** The line without the moves that are illegal when their turn comes or follow the win. Null if that does not win. */
export function playThrough(table: Table, line: readonly Move[]): PlayedPly[] | null {
  const plies = line.map((move, index) => ({ number: index + 1, move }));
  return playOut(table, table.start, plies, Infinity);
}

/** Drops moves for as long as the rest still wins, or until `isTimeUp`. */
export function trim(table: Table, win: readonly PlayedPly[], isTimeUp: () => boolean): Ply[] {
  let line = withoutLoops(table.start, win);
  for (let before = Infinity; line.length < before;) {
    before = line.length;
    // From the end, where a trial is cheap, so that the long trials meet a line that is short already.
    for (let index = line.length - 1; index >= 0 && !isTimeUp(); index--) {
      const board = index === 0 ? table.start : line[index - 1].after;
      const rest = playOut(table, board, line.slice(index + 1), MOST_PASSED_OVER);
      if (rest) line = [...line.slice(0, index), ...rest];
    }
    line = withoutLoops(table.start, line);
  }
  return line;
}

function playOut(
  table: Table,
  from: Board,
  plies: readonly Ply[],
  mostPassedOver: number,
): PlayedPly[] | null {
  const { rules, autoHome, autoComplete } = table;
  const isOver = autoComplete ? canAutoComplete : isWon;
  const played: PlayedPly[] = [];
  let board = from;
  for (const [index, { number, move: asked }] of plies.entries()) {
    if (isOver(board)) break;
    if (index - played.length > mostPassedOver) return null;
    const move = resolve(rules, board, asked);
    if (!move.ok) continue;
    board = apply(board, move.value);
    if (autoHome) board = autoHomeMoves(rules, board, move.value).reduce(apply, board);
    played.push({ number, move: move.value, after: board });
  }
  return isOver(board) ? played : null;
}

/** Cuts out every stretch that comes back to exactly the board that it left. */
function withoutLoops(start: Board, line: readonly PlayedPly[]): PlayedPly[] {
  const keys = [start, ...line.map(({ after }) => after)].map(boardKey);
  const lastVisit = new Map(keys.map((key, played) => [key, played]));
  const kept: PlayedPly[] = [];
  for (
    let played = lastVisit.get(keys[0])!;
    played < line.length;
    played = lastVisit.get(keys[played + 1])!
  ) {
    kept.push(line[played]);
  }
  return kept;
}
