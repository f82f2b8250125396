import { ACE, type Board, KING, type Rules, SUITS } from '../../engine/index.js';
import {
  type CardCode,
  CODE_COUNT,
  encodeCard,
  type Homes,
  oneCardOf,
  rankOfCode,
  suitOfCode,
} from '../codes.js';
import { PILE, type PileWord } from './pile.js';

const { EMPTY, fixedUpTo, IN_CELL, ON_FLOOR, standFor, withLoose } = PILE;

/** The board that a search starts from, and what never changes about its fixed cards. */
export class Layout {
  /** Buried card first. */
  readonly columns: CardCode[][];
  /** Columns, then cells. */
  readonly piles: PileWord[];
  readonly homes: Homes;
  readonly kingsOnly: boolean;

  // By card. A base that is a floor or cell reads 0.
  readonly columnOf = new Uint8Array(CODE_COUNT);
  /** 1 for a column's buried card. */
  readonly levelOf = new Uint8Array(CODE_COUNT);
  /** How many cards up to this one lie above a lower rank. The game wins itself once no column has any. */
  readonly disorderUpTo = new Uint8Array(CODE_COUNT);
  /** What is left of the column when this fixed card goes. */
  readonly pileUnder = new Int32Array(CODE_COUNT);

  constructor(
    readonly rules: Rules,
    readonly board: Board,
  ) {
    this.kingsOnly = rules.emptyColumn === 'king';
    this.columns = board.columns.map((column) => column.map(encodeCard));
    this.homes = SUITS.reduce((sum, suit, index) => sum + board.foundations[suit] * oneCardOf(index), 0);
    this.piles = [
      ...this.columns.map((cards, column) => this.stack(cards, column)),
      ...board.cells.map((card) => (card ? inCell(encodeCard(card)) : EMPTY)),
    ];
  }

  private stack(cards: CardCode[], column: number): PileWord {
    let pile = EMPTY;
    let lowest = KING;
    let disorder = 0;
    cards.forEach((card, depth) => {
      const rank = rankOfCode(card);
      if (rank > lowest) disorder++;
      else lowest = rank;
      this.columnOf[card] = column;
      this.levelOf[card] = depth + 1;
      this.disorderUpTo[card] = disorder;
      this.pileUnder[card] = pile;

      const fits = depth > 0 ? rankOfCode(cards[depth - 1]) === rank + 1 : !this.kingsOnly || rank === KING;
      if (!fits || rank === ACE) pile = fixedUpTo(card);
      else pile = withLoose(depth > 0 ? pile : standFor(rank, ON_FLOOR), suitOfCode(card));
    });
    return pile;
  }
}

function inCell(card: CardCode): PileWord {
  return withLoose(standFor(rankOfCode(card), IN_CELL), suitOfCode(card));
}
