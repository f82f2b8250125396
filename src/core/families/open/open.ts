import type { Board } from '../../cards/board.js';
import { type Card, DECK, SUITS } from '../../cards/cards.js';
import { type Intent, type LegalMove, type Move, type Refusal, reverse } from '../../cards/move.js';
import { cellPile } from '../../cards/piles.js';
import { fail, type Result } from '../../result.js';
import type { TextLayout } from '../../text/read.js';
import type { Applied, Family, PileSpot, Traits, TypedBoard } from '../family.js';
import { columnSpots, inTopRow } from '../spots.js';
import { autoCompleteMoves, canAutoComplete } from './auto-complete.js';
import { lowestSafeMove } from './auto-home.js';
import { checkDraft } from './board-check.js';
import { formatBoard } from './board-text/format.js';
import { parseBoard } from './board-text/parse.js';
import { type OpenState, boardKey, isWon, positionKey, startingFoundations } from './board.js';
import { layOut } from './deal.js';
import { apply, legalMoves, type OpenMove, resolve } from './moves.js';
import type { Rules } from './rules.js';

/** The games in which every card is face up from the start. */
export class Open implements Family<OpenState> {
  readonly family = 'open';
  readonly deck = DECK;
  readonly hidesCards = false;
  readonly hasAids = true;
  readonly traits: Traits;
  readonly piles: readonly PileSpot[];
  private readonly faceDown: number[];

  constructor(
    readonly name: string,
    readonly rules: Rules,
  ) {
    const { columnHeights, cells, build, direction, emptyColumn, runs, takeBack, foundationStart } = rules;
    const columns = columnHeights.length;
    this.traits = { columns, cells, build, direction, emptyColumn, runs, takeBack, foundationStart };
    this.piles = spotsOf(this.traits);
    this.faceDown = columnHeights.map(() => 0);
  }

  deal(drawn: readonly Card[]): OpenState {
    return layOut(this.rules, drawn);
  }

  readText(text: string, layout?: TextLayout): Result<OpenState, string> {
    return parseBoard(this.rules, text, layout);
  }

  readBoard({ columns, cells = [], foundations }: TypedBoard): Result<OpenState, string> {
    return checkDraft(this.rules, {
      columns: columns.map((cards, index) => ({ place: `column ${index + 1}`, cards })),
      cells: { place: 'cells', cards: cells },
      foundations: { ...startingFoundations(this.rules), ...foundations },
    });
  }

  writeText(state: OpenState): string {
    return formatBoard(state);
  }

  view({ columns, cells, foundations }: OpenState): Board {
    const { faceDown } = this;
    return { columns, cells, foundations, faceDown, stock: 0, stockTop: null, waste: [], redealsLeft: 0 };
  }

  hiddenCards(): null {
    return null;
  }

  assume({ columns, cells, foundations }: Board): OpenState {
    return { columns, cells, foundations };
  }

  moves(board: Board): LegalMove[] {
    return legalMoves(this.rules, board);
  }

  resolve(board: Board, { card, to }: Intent): Result<Move, Refusal> {
    return card === 'stock' ? fail('NO_SUCH_PILE') : resolve(this.rules, board, { card, to });
  }

  isStuck(_board: Board, moves: readonly LegalMove[]): boolean {
    return moves.length === 0;
  }

  isWon(state: OpenState): boolean {
    return isWon(state);
  }

  apply(state: OpenState, move: OpenMove): Applied<OpenState> {
    return { state: apply(state, move), revealed: [] };
  }

  undo(state: OpenState, move: OpenMove): OpenState {
    return apply(state, reverse(move));
  }

  forcedMove(): null {
    return null;
  }

  safeMove(state: OpenState): Move | null {
    return lowestSafeMove(this.rules, state) ?? null;
  }

  canAutoComplete(state: OpenState): boolean {
    return canAutoComplete(state);
  }

  autoCompleteMoves(state: OpenState): Move[] {
    return autoCompleteMoves(state);
  }

  score(): null {
    return null;
  }

  positionKey(state: OpenState): string {
    return positionKey(state);
  }

  layoutKey(state: OpenState): string {
    return boardKey(state);
  }
}

/** The cells at the top left and the four foundations at the top right, over the columns. */
function spotsOf({ columns, cells }: Traits): PileSpot[] {
  const width = Math.max(columns, cells + SUITS.length);
  return [
    ...Array.from({ length: cells }, (_, index) => inTopRow(cellPile(index), 'cell', index)),
    ...SUITS.map((_, index) => inTopRow('foundation', 'foundation', width - SUITS.length + index)),
    ...columnSpots(columns, (width - columns) / 2),
  ];
}
