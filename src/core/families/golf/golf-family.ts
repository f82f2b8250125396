import type { Board } from '../../cards/board.js';
import { ACE, type Card, KING, rankOf, UNSEEN } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { Classic } from '../classic/classic.js';
import { carry, type ClassicState } from '../classic/state.js';
import type { Traits } from '../family.js';

export const DRAW: Move = { card: 'stock', from: 'stock', to: 'waste', count: 1 };

/** The games in which the table is cleared onto the waste, a rank up or down at a time. */
export abstract class GolfFamily extends Classic {
  readonly family = 'golf';
  readonly traits: Traits;
  /** Whether a King and an Ace are neighbours. */
  abstract readonly wraps: boolean;
  protected abstract readonly dealtStock: number;

  constructor(columns: number) {
    super();
    this.traits = {
      columns,
      cells: 0,
      build: 'none',
      direction: 'both',
      emptyColumn: 'none',
      runs: false,
      takeBack: false,
      foundationStart: 'empty',
    };
  }

  /** As `admit`, for the cards on the table. */
  protected abstract admitTable(state: ClassicState): Result<ClassicState, string>;

  areNeighbours(rank: number, other: number): boolean {
    const gap = Math.abs(rank - other);
    return gap === 1 || (this.wraps && gap === KING - ACE);
  }

  admit(given: ClassicState): Result<ClassicState, string> {
    const state = given.waste.length === 0 ? carry(given, DRAW) : given;
    if (state.stock.length > this.dealtStock) {
      return fail(`${this.name} has at most ${this.dealtStock} cards in its stock.`);
    }
    return this.admitTable(state);
  }

  moves(board: Board): LegalMove[] {
    if (isCleared(board)) return [];
    const moves: LegalMove[] = [];
    board.columns.forEach((column, index) => {
      const card = column.at(-1);
      if (!card || !this.fits(board, card)) return;
      moves.push({ card, from: columnPile(index), to: 'waste', count: 1, click: true });
    });
    if (board.stock > 0) moves.push({ ...DRAW, click: true });
    return moves;
  }

  resolve(board: Board, { card, to }: Intent): Result<Move, Refusal> {
    if (to != null && !this.piles.some(({ id }) => id === to)) return fail('NO_SUCH_PILE');
    const isToWaste = to == null || to === 'waste';
    if (card === 'stock') {
      if (board.stock === 0 || isCleared(board)) return fail('NO_REDEAL');
      return isToWaste ? ok(DRAW) : fail('DOES_NOT_FIT');
    }
    if (card === UNSEEN) return fail('CARD_BLOCKED');
    const index = board.columns.findIndex((column) => column.at(-1) === card);
    if (index < 0 && card !== board.waste.at(-1)) return fail('CARD_BLOCKED');
    if (!isToWaste || !this.fits(board, card)) return fail(to ? 'DOES_NOT_FIT' : 'NO_DESTINATION');
    return ok({ card, from: columnPile(index), to: 'waste', count: 1 });
  }

  override isStuck({ columns, waste }: Board, moves: readonly LegalMove[]): boolean {
    return moves.length === 0 && ![waste, ...columns].some((cards) => cards.at(-1) === UNSEEN);
  }

  private fits({ waste }: Board, card: Card): boolean {
    const last = waste[waste.length - 1];
    return card !== UNSEEN && last !== UNSEEN && this.areNeighbours(rankOf(card), rankOf(last));
  }
}

/** A face-down card always has a face-up one over it. */
const isCleared = ({ columns }: Board): boolean => columns.every(({ length }) => length === 0);
