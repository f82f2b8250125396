// Which moves Klondike allows.
import type { Board } from '../../cards/board.js';
import { type Card, cardOf, isRed, KING, rankOf, suitOf, SUITS, UNSEEN } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile, isColumn, type Pile, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';

export const COLUMNS = 7;

/** A card that can be picked up, with the run on it. */
interface Hand {
  card: Card;
  from: Pile;
  count: number;
}

/** A click takes the first that fits. Only a King fits an empty column, so those need not come last. */
const DESTINATIONS: readonly Pile[] = [
  'foundation',
  ...Array.from({ length: COLUMNS }, (_, index) => columnPile(index)),
];
const PILES: readonly string[] = [...DESTINATIONS, 'stock', 'waste'];

export function buildsOn(card: Card, host: Card): boolean {
  return rankOf(host) === rankOf(card) + 1 && isRed(suitOf(card)) !== isRed(suitOf(host));
}

const isAllHome = ({ foundations }: Board): boolean => SUITS.every((suit) => foundations[suit] === KING);

/** The draw, or the redeal once the stock is empty. */
export function stockMove(stock: number, waste: number, drawSize: number): Move | null {
  if (stock > 0) return { card: 'stock', from: 'stock', to: 'waste', count: Math.min(drawSize, stock) };
  return waste > 0 ? { card: 'stock', from: 'waste', to: 'stock', count: waste } : null;
}

export function legalMoves(board: Board, drawSize: number): LegalMove[] {
  if (isAllHome(board)) return [];
  const moves: LegalMove[] = [];
  for (const hand of hands(board)) {
    let click = hand.from !== 'foundation';
    for (const to of DESTINATIONS) {
      if (refusalToPlace(board, hand, to)) continue;
      moves.push({ card: hand.card, from: hand.from, to, count: hand.count, click });
      click = false;
    }
  }
  const turn = stockMove(board.stock, board.waste.length, drawSize);
  return turn ? [...moves, { ...turn, click: true }] : moves;
}

export function resolve(board: Board, { card, to }: Intent, drawSize: number): Result<Move, Refusal> {
  if (to != null && !PILES.includes(to)) return fail('NO_SUCH_PILE');
  if (card === 'stock') {
    const turn = stockMove(board.stock, board.waste.length, drawSize);
    if (!turn) return fail('NO_REDEAL');
    return to == null || to === turn.to ? ok(turn) : fail('DOES_NOT_FIT');
  }

  const isHome = board.foundations[suitOf(card)] >= rankOf(card);
  if (isHome && isAllHome(board)) return fail('FOUNDATION_IS_FINAL');
  if (isHome && !to) return fail('DESTINATION_REQUIRED');

  const hand = pickUp(board, card);
  if (!hand) return fail('CARD_BLOCKED');
  const destination = (to as Pile | null) ?? firstFit(board, hand);
  if (!destination) return fail('NO_DESTINATION');
  const refusal = refusalToPlace(board, hand, destination);
  return refusal ? fail(refusal) : ok({ card, from: hand.from, to: destination, count: hand.count });
}

/** Where a click would send the card, if it were the last of the waste. */
export function destinationFromWaste(board: Board, card: Card): Pile | undefined {
  return firstFit(board, { card, from: 'waste', count: 1 });
}

function firstFit(board: Board, hand: Hand): Pile | undefined {
  return DESTINATIONS.find((pile) => !refusalToPlace(board, hand, pile));
}

/** The same as finding the card among `hands`, without listing the others. */
function pickUp({ columns, waste, foundations }: Board, card: Card): Hand | undefined {
  if (card === UNSEEN) return undefined;
  if (card === waste.at(-1)) return { card, from: 'waste', count: 1 };
  for (let index = 0; index < columns.length; index++) {
    const depth = columns[index].indexOf(card);
    if (depth >= 0) return { card, from: columnPile(index), count: columns[index].length - depth };
  }
  return foundations[suitOf(card)] === rankOf(card) ? { card, from: 'foundation', count: 1 } : undefined;
}

function hands({ columns, waste, foundations }: Board): Hand[] {
  const found: Hand[] = [];
  columns.forEach((column, index) => {
    for (let count = 1; count <= column.length; count++) {
      found.push({ card: column[column.length - count], from: columnPile(index), count });
    }
  });
  if (waste.length > 0) found.push({ card: waste[waste.length - 1], from: 'waste', count: 1 });
  for (const suit of SUITS) {
    const rank = foundations[suit];
    if (rank > 0) found.push({ card: cardOf(rank, suit), from: 'foundation', count: 1 });
  }
  return found.filter(({ card }) => card !== UNSEEN);
}

function refusalToPlace(board: Board, { card, from, count }: Hand, to: Pile): Refusal | null {
  if (to === from) return 'DOES_NOT_FIT';
  if (to === 'foundation') {
    if (count > 1) return 'CARD_BLOCKED';
    return board.foundations[suitOf(card)] === rankOf(card) - 1 ? null : 'DOES_NOT_FIT';
  }
  if (!isColumn(to)) return 'DOES_NOT_FIT';
  const column = board.columns[pileIndex(to)];
  if (column.length === 0) return rankOf(card) === KING ? null : 'KING_REQUIRED';
  return buildsOn(card, column[column.length - 1]) ? null : 'DOES_NOT_FIT';
}
