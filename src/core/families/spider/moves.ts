// What may be played in Spider.
import type { Board } from '../../cards/board.js';
import { type Card, rankOf, suitOf, UNSEEN } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile, isColumn, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';

export const COLUMNS = 10;
export const DEAL: Move = { card: 'stock', from: 'stock', to: 'columns', count: COLUMNS };

/** A card that can be picked up, with the run on it. */
interface Hand extends Omit<Move, 'to'> {
  card: Card;
}

export function legalMoves(board: Board): LegalMove[] {
  const moves = hands(board).flatMap((hand) =>
    movesOf(board, hand).map((move, index) => ({ ...move, click: index === 0 })),
  );
  return refusalToDeal(board) ? moves : [...moves, { ...DEAL, click: true }];
}

export function resolve(board: Board, { card, from, to }: Intent): Result<Move, Refusal> {
  if ([from, to].some((pile) => pile != null && !isPile(pile))) return fail('NO_SUCH_PILE');
  if (card === 'stock') {
    const isDeal = (from ?? DEAL.from) === DEAL.from && (to ?? DEAL.to) === DEAL.to;
    const refusal = isDeal ? refusalToDeal(board) : 'DOES_NOT_FIT';
    return refusal ? fail(refusal) : ok(DEAL);
  }

  const twins = hands(board).filter((hand) => hand.card === card && hand.from === (from ?? hand.from));
  if (twins.length === 0) return fail('CARD_BLOCKED');
  const meant = twins.flatMap((hand) => movesOf(board, hand).find((move) => !to || move.to === to) ?? []);
  if (meant.length === 0) return fail(to ? 'DOES_NOT_FIT' : 'NO_DESTINATION');
  return meant.length === 1 ? ok(meant[0]) : fail('AMBIGUOUS_CARD');
}

/** How many cards at the end of a column are in order and of one suit. */
export function runLength(column: readonly Card[]): number {
  if (column.length === 0 || column.at(-1) === UNSEEN) return 0;
  let depth = column.length - 1;
  while (depth > 0 && continuesRun(column[depth], column[depth - 1])) depth--;
  return column.length - depth;
}

const fits = (card: Card, host: Card): boolean => rankOf(host) === rankOf(card) + 1;
const continuesRun = (card: Card, host: Card): boolean => fits(card, host) && suitOf(card) === suitOf(host);

function isPile(name: string): boolean {
  return isColumn(name) ? pileIndex(name) < COLUMNS : ['stock', 'columns', 'foundation'].includes(name);
}

function refusalToDeal({ columns, faceDown, stock }: Board): Refusal | null {
  if (stock === 0) return 'NO_REDEAL';
  if (columns.every(({ length }) => length > 0)) return null;
  const onTable = columns.reduce((sum, { length }, index) => sum + length + faceDown[index], 0);
  return onTable < COLUMNS ? null : 'EMPTY_COLUMN';
}

function hands({ columns }: Board): Hand[] {
  const found: Hand[] = [];
  columns.forEach((column, index) => {
    for (let count = 1, longest = runLength(column); count <= longest; count++) {
      found.push({ card: column[column.length - count], from: columnPile(index), count });
    }
  });
  return found;
}

/** In the order that a click prefers. */
function movesOf({ columns }: Board, { card, from, count }: Hand): Move[] {
  const [inSuit, outOfSuit, toEmpty]: Move[][] = [[], [], []];
  columns.forEach((column, index) => {
    const host = column.at(-1);
    if (host && !fits(card, host)) return;
    const kind = !host ? toEmpty : continuesRun(card, host) ? inSuit : outOfSuit;
    kind.push({ card, from, to: columnPile(index), count });
  });
  return [...inSuit, ...outOfSuit, ...toEmpty];
}
