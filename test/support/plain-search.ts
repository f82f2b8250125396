// The yardstick for the solver: small positions, and a search that knows nothing but the engine's rules.
import { DECK, rankOf, suitOf } from '../../src/core/cards/cards.js';
import { shuffle } from '../../src/core/cards/shuffle.js';
import {
  apply,
  type OpenState,
  canAutoComplete,
  legalMoves,
  positionKey,
  type Rules,
} from '../../src/core/families/open/engine.js';

/** Tries every legal move from every position. Null if there are more than `limit` of those. */
export function isWinnablePlainly(rules: Rules, start: OpenState, limit: number): boolean | null {
  const seen = new Set([positionKey(start)]);
  // The tidiest board goes first. That changes the order and leaves nothing out.
  const byUntidiness: OpenState[][] = [[start]];
  for (;;) {
    const board = byUntidiness.find((boards) => boards?.length)?.pop();
    if (!board) return false;
    if (canAutoComplete(board)) return true;
    if (seen.size > limit) return null;
    for (const move of legalMoves(rules, board)) {
      const next = apply(board, move);
      const key = positionKey(next);
      if (!seen.has(key)) (byUntidiness[untidiness(next)] ??= []).push(next);
      seen.add(key);
    }
  }
}

/** The moves of the shortest win, breadth first. Infinity if none has at most `most`, and null past `limit` positions. */
export function fewestMovesPlainly(rules: Rules, start: OpenState, most: number, limit = Infinity) {
  if (canAutoComplete(start)) return 0;
  const seen = new Set([positionKey(start)]);
  let layer = [start];
  for (let moves = 1; moves <= most && layer.length > 0; moves++) {
    const nextLayer = [];
    for (const board of layer) {
      if (seen.size > limit) return null;
      for (const move of legalMoves(rules, board)) {
        const next = apply(board, move);
        if (canAutoComplete(next)) return moves;
        if (moves < most && seen.size < seen.add(positionKey(next)).size) nextLayer.push(next);
      }
    }
    layer = nextLayer;
  }
  return Infinity;
}

/** Each card in a column counts, and counts more above a lower rank. */
function untidiness({ columns }: OpenState): number {
  let total = 0;
  for (const column of columns) {
    let lowest = Infinity;
    for (const rank of column.map(rankOf)) {
      total += rank > lowest ? 3 : 1;
      if (rank < lowest) lowest = rank;
    }
  }
  return total;
}

/** A late position with uneven foundations and few moves, so that it may well be lost, stirred by a move or two. */
export function smallPosition(rules: Rules, random: () => number): OpenState {
  const below = (count: number) => Math.floor(random() * count);
  const columnCount = rules.columnHeights.length;
  // Fewer columns get fewer cards, and more cells get more.
  const lowest = Math.max(0, 9 - columnCount - rules.cells) + below(Math.min(7, columnCount));
  const height = () => Math.min(11, lowest + below(rules.takeBack ? 8 : 4));
  const foundations = { clubs: height(), diamonds: height(), hearts: height(), spades: height() };

  function layOut(): OpenState {
    const cards = shuffle(DECK, below).filter((card) => rankOf(card) > foundations[suitOf(card)]);
    const cells = Array.from({ length: rules.cells }, () => (random() < 0.8 ? (cards.pop() ?? null) : null));
    const columns = Array.from({ length: columnCount }, (_, column) =>
      cards.filter((__, turn) => turn % columnCount === column),
    );
    return { columns, cells, foundations };
  }

  const [tightest] = Array.from({ length: 12 }, layOut)
    .map((board) => ({ board, moves: legalMoves(rules, board).length || Infinity }))
    .sort((a, b) => a.moves - b.moves);
  return playAtRandom(rules, tightest.board, below(3), random).board;
}

/** Stops early if the game gets stuck or could complete itself. */
export function playAtRandom(rules: Rules, start: OpenState, length: number, random: () => number) {
  let board = start;
  const played = [];
  while (played.length < length && !canAutoComplete(board)) {
    const moves = legalMoves(rules, board);
    if (moves.length === 0) break;
    const { card, from, to, count } = moves[Math.floor(random() * moves.length)];
    played.push({ card, from, to, count });
    board = apply(board, { card, from, to, count });
  }
  return { board, played };
}
