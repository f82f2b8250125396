import type { Board } from '../../cards/board.js';
import { type Card, DECK, UNSEEN } from '../../cards/cards.js';
import {
  type Intent,
  type LegalMove,
  type Move,
  type Refusal,
  type Revealed,
  reverse,
} from '../../cards/move.js';
import { columnPile, isColumn, pileIndex } from '../../cards/piles.js';
import type { Result } from '../../result.js';
import type { TextLayout } from '../../text/read.js';
import type { Applied, Family, FamilyId, HiddenCards, PileSpot, Traits, TypedBoard } from '../family.js';
import { readClassicBoard, readClassicText, writeClassicText } from './text.js';
import { carry, type ClassicState, classicState } from './state.js';

const unseen = (count: number): Card[] => Array<Card>(count).fill(UNSEEN);
const isRedeal = ({ card, to }: Move): boolean => card === 'stock' && to === 'stock';

/** What the families with a stock share: their state, what a player sees of it, and how cards turn over. */
export abstract class Classic implements Family<ClassicState> {
  abstract readonly family: FamilyId;
  abstract readonly name: string;
  abstract readonly traits: Traits;
  abstract readonly piles: readonly PileSpot[];
  readonly deck: readonly Card[] = DECK;
  readonly hidesCards = true;
  readonly hasAids: boolean = false;
  /** Null is no limit. */
  readonly maxRedeals: number | null = 0;
  readonly isStockFaceUp: boolean = false;
  /** Where each column is one place of a picture: how many places each row of it has. */
  readonly rows: readonly number[] | null = null;

  abstract deal(drawn: readonly Card[]): ClassicState;
  abstract moves(board: Board): LegalMove[];
  abstract resolve(board: Board, intent: Intent): Result<Move, Refusal>;

  /** An imported state as play would leave it, or why the rules cannot go on from it. Its cards are the deck's. */
  abstract admit(state: ClassicState): Result<ClassicState, string>;

  readText(text: string, layout?: TextLayout): Result<ClassicState, string> {
    return readClassicText(this, text, layout);
  }

  readBoard(typed: TypedBoard): Result<ClassicState, string> {
    return readClassicBoard(this, typed);
  }

  writeText(state: ClassicState): string {
    return writeClassicText(this, state);
  }

  view({ columns, faceDown, foundations, stock, waste, redeals }: ClassicState): Board {
    return {
      columns,
      cells: [],
      foundations,
      faceDown: faceDown.map(({ length }) => length),
      stock: stock.length,
      stockTop: (this.isStockFaceUp && stock[0]) || null,
      waste,
      redealsLeft: this.maxRedeals === null ? null : this.maxRedeals - redeals,
    };
  }

  hiddenCards({ faceDown, stock }: ClassicState): HiddenCards {
    return { faceDown, stock };
  }

  assume(
    { columns, faceDown, foundations, stock, stockTop, waste, redealsLeft }: Board,
    hidden?: HiddenCards | null,
  ): ClassicState {
    return classicState({
      columns,
      faceDown: faceDown.map(unseen),
      foundations,
      stock: stockTop ? [stockTop, ...unseen(stock - 1)] : unseen(stock),
      waste,
      redeals: (this.maxRedeals ?? 0) - (redealsLeft ?? 0),
      ...hidden,
    });
  }

  isStuck(_board: Board, moves: readonly LegalMove[]): boolean {
    return moves.length === 0;
  }

  isWon({ columns, faceDown }: ClassicState): boolean {
    return columns.every(({ length }, index) => length === 0 && faceDown[index].length === 0);
  }

  apply(before: ClassicState, move: Move): Applied<ClassicState> {
    const state = carry(before, move);
    if (isRedeal(move)) state.redeals++;
    const revealed = this.revealedFromStock(before, state, move);
    for (const index of this.uncoveredBy(state, move)) {
      const card = state.faceDown[index].at(-1);
      if (!card) continue;
      state.faceDown = state.faceDown.with(index, state.faceDown[index].slice(0, -1));
      state.columns[index] = [card];
      revealed.push({ card, pile: columnPile(index) });
    }
    return { state, revealed };
  }

  undo(after: ClassicState, move: Move, didReveal: boolean): ClassicState {
    const state = { ...after, redeals: after.redeals - Number(isRedeal(move)) };
    for (const index of didReveal ? this.turnedUpBy(after, move) : []) {
      state.faceDown = state.faceDown.with(index, [...state.faceDown[index], ...state.columns[index]]);
      state.columns = state.columns.with(index, []);
    }
    return carry(state, reverse(move));
  }

  forcedMove(_state: ClassicState, _last: Move): Move | null {
    return null;
  }

  safeMove(_state: ClassicState): Move | null {
    return null;
  }

  canAutoComplete(state: ClassicState): boolean {
    return this.isWon(state);
  }

  autoCompleteMoves(_state: ClassicState): Move[] {
    return [];
  }

  score(_state: ClassicState, _movesMade: number): number | null {
    return null;
  }

  positionKey(state: ClassicState): string {
    return this.layoutKey(state);
  }

  layoutKey({ columns, faceDown, stock, waste, redeals }: ClassicState): string {
    const table = columns.map((column, index) => `${faceDown[index].join('')}:${column.join('')}`);
    return [...table, stock.join(''), waste.join(''), this.maxRedeals ? redeals : ''].join('/');
  }

  /** The columns that `move` has left with nothing face up on them. */
  protected uncoveredBy({ columns }: ClassicState, { from }: Move): number[] {
    return isColumn(from) && columns[pileIndex(from)].length === 0 ? [pileIndex(from)] : [];
  }

  /** The columns whose card `move` turned up, given that it revealed something. */
  protected turnedUpBy(_state: ClassicState, { from }: Move): number[] {
    return isColumn(from) ? [pileIndex(from)] : [];
  }

  private revealedFromStock(before: ClassicState, after: ClassicState, move: Move): Revealed[] {
    if (this.isStockFaceUp) {
      const showsNext = after.stock.length > 0 && (move.from === 'stock' || isRedeal(move));
      return showsNext ? [{ card: after.stock[0], pile: 'stock' }] : [];
    }
    if (move.from !== 'stock') return [];
    return before.stock
      .slice(0, move.count)
      .map((card, index) => ({ card, pile: move.to === 'columns' ? columnPile(index) : move.to }));
  }
}
