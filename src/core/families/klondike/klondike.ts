import type { Board, Foundations } from '../../cards/board.js';
import { type Card, isRed, rankOf, suitOf, SUITS, UNSEEN } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile, isColumn, pileIndex } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { Classic } from '../classic/classic.js';
import { carry, type ClassicState, classicState, turnUpUncovered } from '../classic/state.js';
import type { PileSpot, Traits } from '../family.js';
import { columnSpots, inTopRow } from '../spots.js';
import { buildsOn, COLUMNS, destinationFromWaste, legalMoves, resolve, stockMove } from './moves.js';

const DEALT_FACE_DOWN = 21;
const DEALT_STOCK = 24;

export class Klondike extends Classic {
  readonly family = 'klondike';
  override readonly hasAids = true;
  override readonly maxRedeals = null;
  readonly traits: Traits = {
    columns: COLUMNS,
    cells: 0,
    build: 'alternate',
    direction: 'down',
    emptyColumn: 'king',
    runs: true,
    takeBack: true,
    foundationStart: 'empty',
  };
  readonly piles: readonly PileSpot[];

  constructor(
    readonly name: string,
    readonly drawSize: 1 | 3,
  ) {
    super();
    this.piles = [
      inTopRow('stock', 'stock', 0),
      { ...inTopRow('waste', 'waste', 1), fan: drawSize === 1 ? 'none' : 'right' },
      ...SUITS.map((_, index) => inTopRow('foundation', 'foundation', 3 + index)),
      ...columnSpots(COLUMNS),
    ];
  }

  deal(drawn: readonly Card[]): ClassicState {
    const faceDown = Array.from({ length: COLUMNS }, (): Card[] => []);
    let next = 0;
    for (let row = 1; row < COLUMNS; row++) {
      for (let index = COLUMNS - 1; index >= row; index--) faceDown[index].push(drawn[next++]);
    }
    const columns = drawn.slice(next, next + COLUMNS).map((card) => [card]);
    return classicState({ columns: columns.reverse(), faceDown, stock: drawn.slice(next + COLUMNS) });
  }

  admit(state: ClassicState): Result<ClassicState, string> {
    for (const [index, column] of state.columns.entries()) {
      const depth = column.findIndex((card, at) => at > 0 && !buildsOn(card, column[at - 1]));
      if (depth < 0) continue;
      const misfit = `In column ${index + 1}, ${column[depth]} cannot lie face up on ${column[depth - 1]}.`;
      return fail(`${misfit} Write a face-down card in angle brackets, as <${column[depth - 1]}>.`);
    }
    const admitted = turnUpUncovered(state);
    if (admitted.faceDown.flat().length > DEALT_FACE_DOWN) {
      return fail(`${this.name} has at most ${DEALT_FACE_DOWN} face-down cards in its columns.`);
    }
    if (state.stock.length + state.waste.length > DEALT_STOCK) {
      return fail(`${this.name} has at most ${DEALT_STOCK} cards in its stock and waste.`);
    }
    return ok(admitted);
  }

  moves(board: Board): LegalMove[] {
    return legalMoves(board, this.drawSize);
  }

  resolve(board: Board, intent: Intent): Result<Move, Refusal> {
    return resolve(board, intent, this.drawSize);
  }

  /** Only once the stock is empty, since until then the player has not seen what it may bring. */
  override isStuck(board: Board, moves: readonly LegalMove[]): boolean {
    const { stock, waste, columns, faceDown } = board;
    if (stock > 0 || [waste, ...columns].some((cards) => cards.includes(UNSEEN))) return false;
    const isIdle = ({ card, from, to, count }: Move): boolean =>
      card === 'stock' ||
      (isColumn(from) &&
        isColumn(to) &&
        columns[pileIndex(to)].length === 0 &&
        count === columns[pileIndex(from)].length + faceDown[pileIndex(from)]);
    const comesUp = (index: number): boolean => (index + 1) % this.drawSize === 0;
    return (
      moves.every(isIdle) && !waste.some((card, index) => comesUp(index) && destinationFromWaste(board, card))
    );
  }

  override isWon(state: ClassicState): boolean {
    return state.stock.length === 0 && state.waste.length === 0 && super.isWon(state);
  }

  /** Taking a card from the waste in draw three changes which others come up, so it is never safe. */
  override safeMove(state: ClassicState): Move | null {
    const moves = movesHome(state, this.drawSize === 1);
    return moves.find(({ card }) => isSafe(state.foundations, card)) ?? null;
  }

  override canAutoComplete({ faceDown, stock, waste }: ClassicState): boolean {
    return (
      faceDown.every(({ length }) => length === 0) &&
      (this.drawSize === 1 || stock.length + waste.length === 0)
    );
  }

  /** A card of the waste that cannot go home yet waits on a column if it can, which saves draws and redeals. */
  override autoCompleteMoves(start: ClassicState): Move[] {
    const isKnown = ![start.stock, start.waste, ...start.columns].some((cards) => cards.includes(UNSEEN));
    const moves: Move[] = [];
    if (!isKnown || !this.canAutoComplete(start)) return moves;
    for (let state = start; ; state = carry(state, moves[moves.length - 1])) {
      const move =
        movesHome(state, true).at(0) ??
        this.moveFromWaste(state) ??
        stockMove(state.stock.length, state.waste.length, this.drawSize);
      if (!move) return moves;
      moves.push(move);
    }
  }

  override score({ foundations, faceDown, stock, waste, redeals }: ClassicState): number {
    const home = SUITS.reduce((cards, suit) => cards + foundations[suit], 0);
    const turnedUp = faceDown.reduce((cards, { length }) => cards - length, DEALT_FACE_DOWN);
    const leftStock = DEALT_STOCK - stock.length - waste.length;
    const penalty = this.drawSize === 1 ? 100 * redeals : 20 * Math.max(0, redeals - 3);
    return Math.max(0, 10 * home + 5 * turnedUp + 5 * leftStock - penalty);
  }

  private moveFromWaste(state: ClassicState): Move | undefined {
    const card = state.waste.at(-1);
    const to = card && destinationFromWaste(this.view(state), card);
    return to && { card, from: 'waste', to, count: 1 };
  }
}

/** The moves to a foundation, lowest card first. */
function movesHome(
  { columns, waste, foundations }: ClassicState,
  fromWaste: boolean,
): (Move & { card: Card })[] {
  const moves: (Move & { card: Card })[] = [];
  (fromWaste ? [...columns, waste] : columns).forEach((cards, index) => {
    const card = cards.at(-1);
    if (!card || foundations[suitOf(card)] !== rankOf(card) - 1) return;
    moves.push({ card, from: index < COLUMNS ? columnPile(index) : 'waste', to: 'foundation', count: 1 });
  });
  return moves.sort((a, b) => rankOf(a.card) - rankOf(b.card));
}

/** Whether every card that could be built on it could go home instead. */
export function isSafe(foundations: Foundations, card: Card): boolean {
  const red = isRed(suitOf(card));
  return SUITS.every((suit) => foundations[suit] >= rankOf(card) - (isRed(suit) === red ? 3 : 2));
}
