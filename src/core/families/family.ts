// The seam between the rules and the service. A family is a class, and each of its variants an instance.
import type { Board, Foundations } from '../cards/board.js';
import type { Card } from '../cards/cards.js';
import type { Intent, LegalMove, Move, Refusal, Revealed } from '../cards/move.js';
import type { Pile } from '../cards/piles.js';
import type { Result } from '../result.js';
import type { TextLayout } from '../text/read.js';

declare const opaque: unique symbol;

/** Where every card lies, the face-down ones too. It is plain JSON, and only its own family can look inside. */
export interface State {
  readonly [opaque]: true;
}

export type FamilyId = 'open' | 'klondike' | 'spider' | 'pyramid' | 'golf';
export type Status = 'playing' | 'stuck' | 'won';

/** A variant's rules in brief, as the API lists them. */
export interface Traits {
  readonly columns: number;
  readonly cells: number;
  readonly build: 'any' | 'alternate' | 'suit' | 'none';
  readonly direction: 'down' | 'both';
  readonly emptyColumn: 'any' | 'king' | 'none';
  readonly runs: boolean;
  readonly takeBack: boolean;
  readonly foundationStart: 'empty' | 'aces' | 'playable';
}

/** Where a pile's first card lies, in card widths from the left and card heights from the top. */
export interface PileSpot {
  id: Pile;
  kind: 'column' | 'cell' | 'foundation' | 'stock' | 'waste' | 'discard';
  x: number;
  y: number;
  fan: 'none' | 'down' | 'right';
}

/** A board to import, with its cards as they were typed. */
export interface TypedBoard {
  columns: readonly (readonly string[])[];
  cells?: readonly (string | null)[];
  foundations?: Partial<Foundations>;
  /** Under each column, buried card first. */
  faceDown?: readonly (readonly string[])[];
  /** The next card first. */
  stock?: readonly string[];
  waste?: readonly string[];
  redealsLeft?: number | null;
}

/** The cards that a `Board` only counts. */
export interface HiddenCards {
  /** Under each column, buried card first. */
  faceDown: Card[][];
  /** The next card first. */
  stock: Card[];
}

export interface Applied<Own> {
  state: Own;
  revealed: Revealed[];
}

/**
 * No method changes what it is given. What is legal is asked of a `Board`, so that no answer can depend on a card
 * that the player has not seen.
 */
export interface Family<Own = State> {
  readonly family: FamilyId;
  readonly name: string;
  readonly traits: Traits;
  readonly piles: readonly PileSpot[];
  /** The order that deal numbers shuffle from. */
  readonly deck: readonly Card[];
  readonly hidesCards: boolean;
  /** Whether it has auto home and auto complete. If not, every automatic move is a forced one. */
  readonly hasAids: boolean;

  /** Lays out a whole deck, given in the order drawn. */
  deal(drawn: readonly Card[]): Own;
  /** An error is a sentence for whoever gave the board. */
  readText(text: string, layout?: TextLayout): Result<Own, string>;
  readBoard(typed: TypedBoard): Result<Own, string>;
  writeText(state: Own): string;

  /** The only way from a state to a response. */
  view(state: Own): Board;
  /** What `view` leaves out, which only a review may show. Null where it leaves nothing out. */
  hiddenCards(state: Own): HiddenCards | null;
  /** The state as far as a player knows it. Without `hidden`, each other card is `UNSEEN`. */
  assume(board: Board, hidden?: HiddenCards | null): Own;

  /** Every legal move, each empty column and cell counting as a destination of its own. None once it is won. */
  moves(board: Board): LegalMove[];
  /** Turns an intent into the move that it means, or says why there is none. */
  resolve(board: Board, intent: Intent): Result<Move, Refusal>;
  /** `moves` are the board's legal ones, which the caller has at hand. */
  isStuck(board: Board, moves: readonly LegalMove[]): boolean;
  isWon(state: Own): boolean;

  /** Carries the cards across without checking the rules, and turns up those that this uncovers. */
  apply(state: Own, move: Move): Applied<Own>;
  /** Takes back the last move. `didReveal` is whether it turned any card up. */
  undo(state: Own, move: Move, didReveal: boolean): Own;
  /** A move that the rules make by themselves after `last`, such as a full run going home. */
  forcedMove(state: Own, last: Move): Move | null;
  /** The next card that auto home takes. */
  safeMove(state: Own): Move | null;
  /** Whether the game wins itself from here. Without aids, that is once it is won. */
  canAutoComplete(state: Own): boolean;
  /** None until `canAutoComplete`. */
  autoCompleteMoves(state: Own): Move[];

  /** `movesMade` counts the player's moves, undone or not. */
  score(state: Own, movesMade: number): number | null;
  /** Equal when play cannot tell two states apart. */
  positionKey(state: Own): string;
  /** Equal exactly when two states are. Deal ids hash it, so it never changes. */
  layoutKey(state: Own): string;
}
