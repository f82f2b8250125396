import { ACE, type Board, DECK, KING, type Rules } from '../../engine/index.js';
import {
  type CardCode,
  cardOfStep,
  CELL,
  CODE_COUNT,
  encodeCard,
  FLOOR,
  HOME,
  ONE_RANK,
  type Place,
  placeOfStep,
  rankOfCode,
  type Step,
  stepOf,
} from '../codes.js';

export const CARDS: readonly CardCode[] = DECK.map(encodeCard);

const NOTHING = 0;

/**
 * A board as "what each card lies on". Any move, even of a run, changes one link, and the order of the columns
 * does not appear. That makes lines cheap to compare and to edit.
 */
export class Links {
  readonly under = new Uint8Array(CODE_COUNT);
  /** The card on each card, or 0. */
  readonly over = new Uint8Array(CODE_COUNT);
  emptyColumns = 0;
  emptyCells = 0;
  /** Cards that lie directly on a lower rank. With none, auto complete takes over. */
  inversions = 0;

  constructor(
    readonly rules: Rules,
    board: Board,
  ) {
    this.emptyColumns = board.columns.length;
    this.emptyCells = board.cells.length;
    for (const card of CARDS) this.under[card] = HOME;
    for (const card of board.cells) if (card) this.link(encodeCard(card), CELL);
    for (const column of board.columns) {
      let onto: Place = FLOOR;
      for (const card of column.map(encodeCard)) {
        this.link(card, onto);
        onto = card;
      }
    }
  }

  allows(step: Step): boolean {
    const { rules, under, over } = this;
    const card = cardOfStep(step);
    const onto = placeOfStep(step);
    const rank = rankOfCode(card);
    if (onto === under[card]) return false;
    if (under[card] === HOME && (!rules.takeBack || onto === CELL || under[card + ONE_RANK] === HOME)) {
      return false;
    }
    if (onto === HOME) return over[card] === NOTHING && (rank === ACE || under[card - ONE_RANK] === HOME);
    if (onto === CELL) return over[card] === NOTHING && this.emptyCells > 0;

    const fits =
      onto === FLOOR
        ? this.emptyColumns > 0 && (rules.emptyColumn === 'any' || rank === KING)
        : rankOfCode(onto) === rank + 1 && this.isExposed(onto);
    if (!fits) return false;
    let room = rules.runs ? (this.emptyCells + 1) << (this.emptyColumns - (onto === FLOOR ? 1 : 0)) : 1;
    for (let held = card; over[held] !== NOTHING; held = over[held]) {
      if (--room === 0 || rankOfCode(over[held]) !== rankOfCode(held) - 1) return false;
    }
    return true;
  }

  /** Whether this card ends a column. */
  isExposed(card: CardCode): boolean {
    return this.over[card] === NOTHING && (this.under[card] === FLOOR || this.under[card] > HOME);
  }

  /** Plays a step without checking it, and returns the step that undoes it. */
  play(step: Step): Step {
    const card = cardOfStep(step);
    const from = this.under[card];
    if (from === FLOOR) this.emptyColumns++;
    else if (from === CELL) this.emptyCells++;
    else if (from !== HOME) {
      this.over[from] = NOTHING;
      if (rankOfCode(card) > rankOfCode(from)) this.inversions--;
    }
    this.link(card, placeOfStep(step));
    return stepOf(card, from);
  }

  private link(card: CardCode, onto: Place): void {
    this.under[card] = onto;
    if (onto === FLOOR) this.emptyColumns--;
    else if (onto === CELL) this.emptyCells--;
    else if (onto !== HOME) {
      this.over[onto] = card;
      if (rankOfCode(card) > rankOfCode(onto)) this.inversions++;
    }
  }
}
