import type { Move } from '../../../cards/move.js';
import { cellPile, columnPile, type Pile } from '../../../cards/piles.js';
import type { OpenState } from '../board.js';

type Renaming = <Moved extends Move>(moves: readonly Moved[]) => Moved[];

export interface SortedBoard {
  board: OpenState;
  toSorted: Renaming;
  fromSorted: Renaming;
}

/**
 * The board with its columns and cells in one fixed order. A search breaks ties by that order, so without this a
 * cheat could shuffle the columns and be given a line that the `solver_line` signal does not know.
 */
export function inPileOrder({ columns, cells, foundations }: OpenState): SortedBoard {
  const [columnOrder, cellOrder] = [sortedIndexes(columns), sortedIndexes(cells)];
  const names: [sorted: Pile, given: Pile][] = [
    ...columnOrder.map((given, sorted): [Pile, Pile] => [columnPile(sorted), columnPile(given)]),
    ...cellOrder.map((given, sorted): [Pile, Pile] => [cellPile(sorted), cellPile(given)]),
  ];
  return {
    board: {
      columns: columnOrder.map((index) => columns[index]),
      cells: cellOrder.map((index) => cells[index]),
      foundations,
    },
    toSorted: (moves) => renamed(moves, new Map(names.map(([sorted, given]) => [given, sorted]))),
    fromSorted: (moves) => renamed(moves, new Map(names)),
  };
}

function sortedIndexes(piles: readonly unknown[]): number[] {
  const keys = piles.map(String);
  return [...keys.keys()].sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
}

function renamed<Moved extends Move>(moves: readonly Moved[], names: ReadonlyMap<Pile, Pile>): Moved[] {
  return moves.map((move) => ({
    ...move,
    from: names.get(move.from) ?? move.from,
    to: names.get(move.to) ?? move.to,
  }));
}
