import { ACE, KING, SUITS } from '../../../../cards/cards.js';
import type { OpenState, Rules } from '../../engine.js';
import {
  type CardCode,
  encodeCard,
  type Homes,
  oneCardOf,
  rankOfCode,
  suitOfCode,
  tableByCode,
} from '../codes.js';
import { type RuleTables, tablesFor } from '../rule-tables.js';
import { type Kinds, kindsFor } from './kinds.js';
import { PILE, type PileWord } from './pile.js';

const { EMPTY, fixedUpTo, withLoose } = PILE;

/** The board that a search starts from, and what never changes about its fixed cards. */
export class Layout {
  /** Buried card first. */
  readonly columns: CardCode[][];
  /** Columns, then cells. */
  readonly piles: PileWord[];
  readonly homes: Homes;
  readonly columnCount: number;
  readonly tables: RuleTables;
  readonly kinds: Kinds;

  // By card. A base that is a floor or cell reads 0.
  readonly columnOf = tableByCode();
  /** 1 for a column's buried card. */
  readonly levelOf = tableByCode();
  /** How many cards up to this one lie above a lower rank. The game wins itself once no column has any. */
  readonly disorderUpTo = tableByCode();
  /** What is left of the column when this fixed card goes. */
  readonly pileUnder = tableByCode();

  constructor(
    readonly rules: Rules,
    readonly board: OpenState,
  ) {
    this.tables = tablesFor(rules);
    this.kinds = kindsFor(this.tables);
    this.columnCount = board.columns.length;
    this.columns = board.columns.map((column) => column.map(encodeCard));
    this.homes = SUITS.reduce((sum, suit, index) => sum + board.foundations[suit] * oneCardOf(index), 0);
    this.piles = [
      ...this.columns.map((cards, column) => this.stack(cards, column)),
      ...board.cells.map((card) => (card ? this.kinds.aloneOf[encodeCard(card)] : EMPTY)),
    ];
  }

  private stack(cards: CardCode[], column: number): PileWord {
    const { aloneOf, hostOf, kindOf } = this.kinds;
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

      const fits = depth > 0 ? kindOf[cards[depth - 1]] === hostOf[card] : this.tables.fitsFloor[card] === 1;
      if (!fits || rank === ACE) pile = fixedUpTo(card);
      else pile = depth > 0 ? withLoose(pile, suitOfCode(card)) : aloneOf[card];
    });
    return pile;
  }
}
