import { cellPile, columnPile, type Pile } from '../../core/cards/piles.js';
import {
  apply,
  type Board,
  canAutoComplete,
  isWinningLine,
  type Move,
  positionKey,
  type Rules,
} from '../../core/families/open/index.js';

/** A line that wins from `board`, up to where auto complete takes over. */
export interface KnownLine {
  board: Board;
  moves: Move[];
}

/** Every position that `moves` pass through, from `board` to the last. */
export function boardsAlong({ board, moves }: KnownLine): Board[] {
  const boards = [board];
  for (const move of moves) boards.push(apply(boards.at(-1)!, move));
  return boards;
}

/** Leaves out what a winning line plays after auto complete could have taken over. */
export function untilAutoComplete(line: KnownLine): KnownLine {
  return { ...line, moves: line.moves.slice(0, boardsAlong(line).findIndex(canAutoComplete)) };
}

/**
 * The rest of `line` from `board`, if the line passes through that position. It may have been
 * reached by another order of moves, and with its columns and cells in another order.
 */
export function joinLine(rules: Rules, line: KnownLine, board: Board): Move[] | null {
  const key = positionKey(board);
  const boards = boardsAlong(line);
  const ply = boards.findLastIndex((along) => positionKey(along) === key);
  if (ply < 0) return null;

  const rest = translateMoves(boards[ply], board, line.moves.slice(ply));
  return isWinningLine(rules, board, rest) ? rest : null;
}

/** Moves of `source` as moves of `target`, which is the same position with its piles in any order. */
export function translateMoves(source: Board, target: Board, moves: readonly Move[]): Move[] {
  const piles = matchPiles(source, target);
  return moves.map((move) => ({ ...move, from: piles.get(move.from)!, to: piles.get(move.to)! }));
}

/** For each pile of `source`, the pile of `target` that holds the same cards. */
function matchPiles(source: Board, target: Board): Map<Pile, Pile> {
  const piles = new Map<Pile, Pile>([['foundation', 'foundation']]);
  const match = (pileOf: (index: number) => Pile, from: unknown[], to: unknown[]): void => {
    const unmatched: (string | undefined)[] = to.map(String);
    from.forEach((cards, index) => {
      const twin = unmatched.indexOf(String(cards));
      unmatched[twin] = undefined;
      piles.set(pileOf(index), pileOf(twin));
    });
  };
  match(columnPile, source.columns, target.columns);
  match(cellPile, source.cells, target.cells);
  return piles;
}
