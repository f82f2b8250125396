import type { Board } from '../../cards/board.js';
import { type Card, DECK, KING, rankOf } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { Classic } from '../classic/classic.js';
import { type ClassicState, classicState } from '../classic/state.js';
import type { PileSpot, Traits } from '../family.js';
import { across, inTopRow } from '../spots.js';
import { legalMoves, REDEALS, resolve } from './moves.js';
import { COVERS, PLACES, ROWS } from './places.js';

const FULL_STOCK = DECK.length - PLACES.length;
/** Each row lies half-way down the one before. */
const ROW_DROP = 0.5;

/** The stock, the waste and the discards lie in the corners beside the peak. */
const PILES: readonly PileSpot[] = [
  inTopRow('stock', 'stock', 0),
  inTopRow('waste', 'waste', 1),
  inTopRow('discard', 'discard', ROWS.length - 1),
  ...PLACES.map(({ row, seat }, place): PileSpot => {
    const x = across((ROWS.length - 1 - row) / 2 + seat);
    return { id: columnPile(place), kind: 'column', x, y: row * ROW_DROP, fan: 'none' };
  }),
];

export class Pyramid extends Classic {
  readonly family = 'pyramid';
  readonly name = 'Pyramid';
  readonly piles = PILES;
  override readonly maxRedeals = REDEALS;
  override readonly isStockFaceUp = true;
  override readonly rows = ROWS;
  readonly traits: Traits = {
    columns: PLACES.length,
    cells: 0,
    build: 'none',
    direction: 'down',
    emptyColumn: 'none',
    runs: false,
    takeBack: false,
    foundationStart: 'empty',
  };

  deal(drawn: readonly Card[]): ClassicState {
    return classicState({
      columns: PLACES.map((_, place) => [drawn[place]]),
      stock: drawn.slice(PLACES.length),
    });
  }

  admit(state: ClassicState): Result<ClassicState, string> {
    const { columns, faceDown, stock, waste } = state;
    if (faceDown.some(({ length }) => length > 0))
      return fail('Pyramid has no face-down cards on the table.');
    const crowded = columns.findIndex(({ length }) => length > 1);
    if (crowded >= 0) return fail(`Place ${crowded + 1} has more than one card.`);
    const gap = COVERS.findIndex(
      (covers, place) => !columns[place][0] && covers.some((on) => columns[on][0]),
    );
    if (gap >= 0) return fail(`Place ${gap + 1} is empty, though a card still covers it.`);
    const offTable = stock.length + waste.length;
    if (offTable > FULL_STOCK)
      return fail(`Pyramid's stock and waste hold up to ${FULL_STOCK} cards, but these have ${offTable}.`);
    const gone = (rank: number): number => state.discard.filter((card) => rankOf(card) === rank).length;
    const odd = state.discard.filter(
      (card) => rankOf(card) !== KING && gone(rankOf(card)) > gone(KING - rankOf(card)),
    );
    if (odd.length > 0)
      return fail(`The cards that are missing from the board do not pair up: ${odd.join(' ')}.`);
    return ok(state);
  }

  moves(board: Board): LegalMove[] {
    return legalMoves(board);
  }

  resolve(board: Board, intent: Intent): Result<Move, Refusal> {
    return resolve(board, intent);
  }

  /** Only the last move tells a pair on the stock or the waste from two cards that happen to lie together. */
  override forcedMove({ columns, stock, waste }: ClassicState, { card, to }: Move): Move | null {
    if (card === 'stock' || to === 'discard') return null;
    const partner = to === 'stock' ? stock[1] : to === 'waste' ? waste.at(-2)! : columns[pileIndex(to)][0];
    return { card: partner, from: to, to: 'discard', count: 2 };
  }
}
