// What may be played in Pyramid. A pair is one card moved onto the other, after which both are discarded.
import type { Board } from '../../cards/board.js';
import { type Card, KING, rankOf, UNSEEN } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile, isColumn, type Pile, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { COVERS, PLACES } from './places.js';

export const PAIR_SUM = 13;
export const REDEALS = 2;

export interface FreeCard {
  card: Card;
  pile: Pile;
}

export function legalMoves(board: Board): LegalMove[] {
  if (isCleared(board)) return [];
  const free = freeCards(board);
  const moves = free.flatMap((one) =>
    movesOf(one, free).map((move, _, { length }) => ({ ...move, click: length === 1 })),
  );
  const turn = stockMove(board);
  return turn ? [...moves, { ...turn, click: true }] : moves;
}

export function resolve(board: Board, { card, from, to }: Intent): Result<Move, Refusal> {
  if ([from, to].some((pile) => pile != null && !isPile(pile))) return fail('NO_SUCH_PILE');
  if (isCleared(board)) return fail('NO_DESTINATION');
  if (card === 'stock') {
    const turn = stockMove(board);
    if (!turn) return fail('NO_REDEAL');
    return (from ?? turn.from) === turn.from && (to ?? turn.to) === turn.to ? ok(turn) : fail('DOES_NOT_FIT');
  }

  const free = freeCards(board);
  const picked = free.find((one) => one.card === card && one.pile === (from ?? one.pile));
  if (!picked) return fail('CARD_BLOCKED');
  const meant = movesOf(picked, free).filter((move) => !to || move.to === to);
  if (meant.length === 0) return fail(to ? 'DOES_NOT_FIT' : 'NO_DESTINATION');
  return meant.length === 1 ? ok(meant[0]) : fail('DESTINATION_REQUIRED');
}

const isCleared = ({ columns }: Board): boolean => columns.every(({ length }) => length === 0);

function isPile(name: string): boolean {
  return isColumn(name) ? pileIndex(name) < PLACES.length : ['stock', 'waste', 'discard'].includes(name);
}

/** A draw, or a redeal once the stock is empty. */
function stockMove({ stock, waste, redealsLeft }: Board): Move | null {
  if (stock > 0) return { card: 'stock', from: 'stock', to: 'waste', count: 1 };
  const canRedeal = waste.length > 0 && redealsLeft !== 0;
  return canRedeal ? { card: 'stock', from: 'waste', to: 'stock', count: waste.length } : null;
}

export function freeCards({ columns, stockTop, waste }: Board): FreeCard[] {
  const free: FreeCard[] = [];
  const add = (card: Card | null | undefined, pile: Pile): void => {
    if (card && card !== UNSEEN) free.push({ card, pile });
  };
  columns.forEach(([card], place) => {
    if (COVERS[place].every((cover) => columns[cover].length === 0)) add(card, columnPile(place));
  });
  add(stockTop, 'stock');
  add(waste.at(-1), 'waste');
  return free;
}

function movesOf({ card, pile: from }: FreeCard, free: readonly FreeCard[]): Move[] {
  if (rankOf(card) === KING) return [{ card, from, to: 'discard', count: 1 }];
  return free
    .filter((partner) => rankOf(partner.card) + rankOf(card) === PAIR_SUM)
    .map(({ pile: to }) => ({ card, from, to, count: 1 }));
}
