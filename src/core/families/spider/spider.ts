import type { Board } from '../../cards/board.js';
import { type Card, cardOf, KING, RANKS, type Suit, SUITS } from '../../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal } from '../../cards/move.js';
import { columnPile } from '../../cards/piles.js';
import { fail, ok, type Result } from '../../result.js';
import { Classic } from '../classic/classic.js';
import { type ClassicState, classicState, turnUpUncovered } from '../classic/state.js';
import type { PileSpot, Traits } from '../family.js';
import { columnSpots, inTopRow } from '../spots.js';
import { COLUMNS, legalMoves, resolve, runLength } from './moves.js';

const RUNS = 8;
const FACE_DOWN_ROWS = 4;
/** These get one more face-down card than the rest. */
const TALL_COLUMNS = [0, 3, 6, 9];
const FACE_DOWN = FACE_DOWN_ROWS * COLUMNS + TALL_COLUMNS.length;
const FULL_STOCK = 50;
const SCORE = { atStart: 500, perRun: 100 };

const PILES: readonly PileSpot[] = [
  inTopRow('stock', 'stock', 0),
  ...Array.from({ length: RUNS }, (_, run) => inTopRow('foundation', 'foundation', COLUMNS - RUNS + run)),
  ...columnSpots(COLUMNS),
];

export class Spider extends Classic {
  readonly family = 'spider';
  readonly piles = PILES;
  override readonly deck: readonly Card[];
  readonly suitCount: number;
  readonly traits: Traits = {
    columns: COLUMNS,
    cells: 0,
    build: 'any',
    direction: 'down',
    emptyColumn: 'any',
    runs: true,
    takeBack: false,
    foundationStart: 'empty',
  };

  /** `suits` are those of one pack, in the order that deal numbers shuffle from. There are two packs. */
  constructor(
    readonly name: string,
    suits: readonly Suit[],
  ) {
    super();
    this.suitCount = new Set(suits).size;
    this.deck = [...suits, ...suits].flatMap((suit) => RANKS.map((_, index) => cardOf(index + 1, suit)));
  }

  deal(drawn: readonly Card[]): ClassicState {
    const faceDown = Array.from({ length: COLUMNS }, (_, column) =>
      Array.from({ length: FACE_DOWN_ROWS }, (__, row) => drawn[row * COLUMNS + column]),
    );
    TALL_COLUMNS.forEach((column, turn) => faceDown[column].push(drawn[FACE_DOWN_ROWS * COLUMNS + turn]));
    const columns = drawn.slice(FACE_DOWN, FACE_DOWN + COLUMNS).map((card) => [card]);
    return classicState({ faceDown, columns, stock: drawn.slice(FACE_DOWN + COLUMNS) });
  }

  admit(imported: ClassicState): Result<ClassicState, string> {
    const { stock, foundations } = imported;
    if (stock.length % COLUMNS !== 0 || stock.length > FULL_STOCK)
      return fail(`Spider's stock holds up to five deals of ten cards, but this one has ${stock.length}.`);
    if (SUITS.some((suit) => foundations[suit] % KING !== 0))
      return fail('In Spider only whole runs go home, so each foundation holds a multiple of 13 cards.');
    let state = turnUpUncovered(imported);
    for (let run = this.forcedMove(state); run; run = this.forcedMove(state))
      state = this.apply(state, run).state;
    return ok(state);
  }

  moves(board: Board): LegalMove[] {
    return legalMoves(board);
  }

  resolve(board: Board, intent: Intent): Result<Move, Refusal> {
    return resolve(board, intent);
  }

  override forcedMove({ columns }: ClassicState): Move | null {
    const index = columns.findIndex((column) => runLength(column) === KING);
    if (index < 0) return null;
    return { card: columns[index].at(-KING)!, from: columnPile(index), to: 'foundation', count: KING };
  }

  override score({ foundations }: ClassicState, movesMade: number): number {
    const runs = SUITS.reduce((sum, suit) => sum + foundations[suit], 0) / KING;
    return SCORE.atStart - movesMade + SCORE.perRun * runs;
  }
}
