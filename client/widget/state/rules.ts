// A variant's rules, for the API's shapes, in which a card or a pile is any string.
import type { Board as CoreBoard } from '../../../src/core/cards/board.js';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { Intent as CoreIntent, Move as CoreMove } from '../../../src/core/cards/move.js';
import { isColumn, pileIndex } from '../../../src/core/cards/piles.js';
import type { Family, HiddenCards } from '../../../src/core/families/family.js';
import { playStep, replay } from '../../../src/core/families/play.js';
import { wordRefusal } from '../../../src/core/messages/refusals/word-refusal.js';
import type { Board, Card, LegalMove, Move, Pile, PlayedMove, Review } from '../../sdk/index.js';
import type { Words } from '../../common/language.js';

/** With no `to`, a click. `from` picks between twins. */
export interface Intent {
  card: Card;
  from?: Pile;
  to?: Pile;
}

/** Whether the card was sent to one that the server has yet to turn up, and so might have fitted. */
function mayLandOnUnseen({ columns, waste }: Board, { to }: Intent): boolean {
  if (!to) return [...columns, waste].some((cards) => cards.at(-1) === UNSEEN);
  return (isColumn(to) ? columns[pileIndex(to)] : to === 'waste' ? waste : []).at(-1) === UNSEEN;
}

export class Rules {
  /** Some deal, which shows what piles a game begins with. */
  readonly sample: Board;

  constructor(readonly engine: Family<unknown>) {
    this.sample = engine.view(engine.deal(engine.deck));
  }

  /** Whether a card is played by choosing its partner, rather than a pile for it. */
  get pairsCards(): boolean {
    return this.engine.family === 'pyramid';
  }

  legalMoves(board: Board): LegalMove[] {
    return this.engine.moves(board as CoreBoard);
  }

  moveFor(board: Board, intent: Intent): Move | null {
    const move = this.resolve(board, intent);
    return move.ok ? move.value : null;
  }

  /** Whether the card can be picked up, even if it then has nowhere to go. */
  canLift(board: Board, card: Card, from: Pile): boolean {
    const move = this.resolve(board, { card, from });
    return move.ok || (move.error !== 'CARD_BLOCKED' && move.error !== 'FOUNDATION_IS_FINAL');
  }

  /** The move and those that follow by themselves, as far as can be foreseen. A card that it turns up is `UNSEEN`. */
  foresee(board: Board, move: Move, autoHome: boolean): { board: Board; moves: Move[] } {
    const { engine } = this;
    const { state, moves } = playStep(engine, engine.assume(board as CoreBoard), move as CoreMove, autoHome);
    return { board: engine.view(state), moves };
  }

  /** The board after one move that the server has played, with the cards that it turned up. */
  boardAfter(board: Board, move: PlayedMove): Board {
    const { engine } = this;
    const { state } = engine.apply(engine.assume(board as CoreBoard), move as CoreMove);
    const after: Board = structuredClone(engine.view(state));
    for (const { card, pile } of move.revealed) {
      const cards = pile === 'waste' ? after.waste : after.columns[pileIndex(pile)];
      if (pile === 'stock') after.stockTop = card;
      else cards[cards.indexOf(UNSEEN)] = card;
    }
    return after;
  }

  /** Every move of a review's best line, with those that follow by themselves, and then those of auto complete. */
  playBestLine(
    start: Board,
    { bestLine, hiddenCards }: Review,
    autoHome: boolean,
  ): { moves: PlayedMove[]; completion: PlayedMove[] } {
    const { engine } = this;
    const deal = engine.assume(start as CoreBoard, hiddenCards as HiddenCards);
    const line = replay(engine, deal, bestLine as CoreIntent[], autoHome);
    if (!line.ok) return { moves: [], completion: [] };
    const rest = replay(engine, line.value.state, engine.autoCompleteMoves(line.value.state));
    const completion = (rest.ok ? rest.value.moves : []).map((move) => ({ ...move, automatic: true }));
    return { moves: line.value.moves, completion };
  }

  /** Whether auto home would find nothing to take. */
  isSettled(board: Board): boolean {
    return !this.engine.safeMove(this.engine.assume(board as CoreBoard));
  }

  /** Why the rules refuse a move. It is empty if they do not. */
  refusal(words: Words, board: Board, intent: Intent): string {
    const move = this.resolve(board, intent);
    if (move.ok) return '';
    const isMisfit = move.error === 'DOES_NOT_FIT' || move.error === 'NO_DESTINATION';
    if (isMisfit && mayLandOnUnseen(board, intent)) return words.say('notice.turning');
    return wordRefusal((key, values) => words.say(`refusal.${key}`, values), {
      rules: this.engine,
      board: board as CoreBoard,
      intent: intent as CoreIntent,
      reason: move.error,
      autoplay: true,
    });
  }

  private resolve(board: Board, intent: Intent): ReturnType<Family['resolve']> {
    return this.engine.resolve(board as CoreBoard, intent as CoreIntent);
  }
}
