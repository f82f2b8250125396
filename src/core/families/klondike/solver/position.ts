// A position of Klondike with the face-up cards' places left out. A card that has been moved is loose: it lies on one
// of two twins, and can change to the other whenever that is uncovered. So all that matters is how many cards of each
// kind are uncovered, which is called the kind's room. A card can go home when its kind has room, and onto a column
// when its host kind has. The face-up dealt card of a column, under any loose ones, is its base.
import { countBits, highestBit } from '../../../search/bits.js';
import {
  belowOf,
  cardOfStep,
  CARDS,
  EMPTY_COLUMN,
  encodeCard,
  goesHome,
  hostOf,
  kindOf,
  type Step,
  SUIT_ORDER,
  suitIndexOf,
} from './codes.js';
import type { Layout } from './layout.js';
import { drawableOf, turnsTo } from './stock.js';

/** The words that `write` takes. */
export const POSITION_SIZE = 9;

const EMPTY_COLUMN_BITS = 3 << EMPTY_COLUMN;

export class Position {
  /** The bits of the dealt cards that have not moved, and of the bases among them. */
  dealt = 0;
  bases = 0;
  /** The sums of those cards' `placeValue` and `cost`. */
  dealtNumber = 0;
  dealtCost = 0;
  /** The bits of the cards in the stock and the waste, and of those that drawing can bring up. */
  stock = 0;
  drawable = 0;
  /** How many are in the waste. */
  waste = 0;
  /** Four bits for each suit's count. */
  homes = 0;
  /** A bit for each kind with room for one card or more, an empty column included, and for each with room for two. */
  room = 0;
  private roomForTwo = 0;
  private emptyColumns = 0;

  constructor(readonly layout: Layout) {}

  static atStart(layout: Layout): Position {
    const { columns, waste, foundations } = layout.start;
    const position = new Position(layout);
    for (const card of layout.dealtCards) {
      position.dealt |= layout.dealtBit[card];
      position.dealtNumber += layout.placeValue[card];
      position.dealtCost += layout.cost[card];
    }
    for (const column of columns.map((cards) => cards.map(encodeCard))) {
      if (column.length > 0) position.bases |= layout.dealtBit[column[0]];
      position.giveRoom(column.length > 0 ? kindOf(column[column.length - 1]) : EMPTY_COLUMN);
    }
    position.stock = (1 << layout.stockCards.length) - 1;
    position.waste = waste.length;
    position.drawable = drawableOf(position.stock, (1 << waste.length) - 1, layout.drawSize);
    SUIT_ORDER.forEach((suit, index) => (position.homes |= foundations[suit] << (index * 4)));
    return position;
  }

  get isAllFaceUp(): boolean {
    return this.dealt === this.bases;
  }

  /** Whether auto complete takes over. */
  get isWon(): boolean {
    return this.isAllFaceUp && (this.stock === 0 || this.layout.drawSize === 1);
  }

  /** How many cards are not at home. */
  get cardsOut(): number {
    return CARDS - this.homeCount(0) - this.homeCount(1) - this.homeCount(2) - this.homeCount(3);
  }

  homeCount(suit: number): number {
    return (this.homes >> (suit << 2)) & 15;
  }

  hasRoom(kind: number): boolean {
    return (this.room & (1 << kind)) !== 0;
  }

  isInStock(card: number): boolean {
    return (this.stock & this.layout.stockBit[card]) !== 0;
  }

  isDealt(card: number): boolean {
    return (this.dealt & this.layout.dealtBit[card]) !== 0;
  }

  isBase(card: number): boolean {
    return (this.bases & this.layout.dealtBit[card]) !== 0;
  }

  isHome(card: number): boolean {
    return belowOf(card) < this.homeCount(suitIndexOf(card));
  }

  /** Whether no win needs the card on a column, since whatever could be built on it could go home instead. */
  isSafe(card: number): boolean {
    const suit = suitIndexOf(card);
    const needed = belowOf(card) - 1;
    return (
      this.homeCount(suit ^ 2) >= needed &&
      this.homeCount(suit ^ 3) >= needed &&
      this.homeCount(suit ^ 1) >= needed - 1
    );
  }

  allows(step: Step): boolean {
    const card = cardOfStep(step);
    const isInStock = this.isInStock(card);
    if (isInStock && (this.drawable & this.layout.stockBit[card]) === 0) return false;
    if (this.isDealt(card) && !this.isBase(card)) return false;
    const aboveHome = belowOf(card) - this.homeCount(suitIndexOf(card));
    if (goesHome(step)) return aboveHome === 0 && (isInStock || this.hasRoom(kindOf(card)));
    return this.hasRoom(hostOf(card)) && (isInStock || this.isDealt(card) || aboveHome === -1);
  }

  /** How many moves a legal step takes, with its draws. A move between twins is not counted. */
  movesFor(step: Step): number {
    const bit = this.stock & this.layout.stockBit[cardOfStep(step)];
    if (bit === 0) return 1;
    const place = countBits(this.stock & (bit - 1)) + 1;
    return 1 + turnsTo(place, countBits(this.stock), this.waste, this.layout.drawSize);
  }

  /** The step must be legal. */
  play(step: Step): void {
    const card = cardOfStep(step);
    if (this.isInStock(card)) {
      this.leaveStock(card);
      if (goesHome(step)) this.addHome(card, 1);
      else this.build(card);
    } else if (this.isDealt(card)) {
      this.takeRoom(goesHome(step) ? kindOf(card) : hostOf(card));
      if (goesHome(step)) this.addHome(card, 1);
      this.leaveColumn(card);
    } else if (goesHome(step)) this.raise(card);
    else this.takeBack(card);
  }

  /** Sends a loose card home. `takeBack` undoes it. */
  raise(card: number): void {
    this.takeRoom(kindOf(card));
    this.giveRoom(hostOf(card));
    this.addHome(card, 1);
  }

  takeBack(card: number): void {
    this.addHome(card, -1);
    this.build(card);
  }

  copy(other: Position): void {
    this.dealt = other.dealt;
    this.bases = other.bases;
    this.dealtNumber = other.dealtNumber;
    this.dealtCost = other.dealtCost;
    this.stock = other.stock;
    this.drawable = other.drawable;
    this.waste = other.waste;
    this.homes = other.homes;
    this.room = other.room;
    this.roomForTwo = other.roomForTwo;
    this.emptyColumns = other.emptyColumns;
  }

  write(words: Int32Array, at: number): void {
    words[at] = this.dealt;
    words[at + 1] = this.bases;
    words[at + 2] = this.dealtNumber;
    words[at + 3] = this.dealtCost;
    words[at + 4] = this.stock | (this.waste << 24);
    words[at + 5] = this.homes | (this.emptyColumns << 16);
    words[at + 6] = this.room;
    words[at + 7] = this.roomForTwo;
    words[at + 8] = this.drawable;
  }

  read(words: Int32Array, at: number): void {
    this.dealt = words[at];
    this.bases = words[at + 1];
    this.dealtNumber = words[at + 2];
    this.dealtCost = words[at + 3];
    this.stock = words[at + 4] & 0xffffff;
    this.waste = words[at + 4] >> 24;
    this.homes = words[at + 5] & 0xffff;
    this.emptyColumns = words[at + 5] >> 16;
    this.room = words[at + 6];
    this.roomForTwo = words[at + 7];
    this.drawable = words[at + 8];
  }

  /** The two words of an exact key. `dealtNumber` is at most 17 bits long, so its last bit is in the second. */
  get highKey(): number {
    return (this.dealtNumber << 16) | this.homes;
  }

  get lowKey(): number {
    return this.stock | ((this.dealtNumber >> 16) << 24);
  }

  private addHome(card: number, change: 1 | -1): void {
    this.homes += change << (suitIndexOf(card) << 2);
  }

  private leaveStock(card: number): void {
    const bit = this.layout.stockBit[card];
    this.stock ^= bit;
    this.waste = countBits(this.stock & (bit - 1));
    this.drawable = drawableOf(this.stock, this.stock & (bit - 1), this.layout.drawSize);
  }

  private leaveColumn(card: number): void {
    const { dealtBit, dealtCards, placeValue, cost, bottoms } = this.layout;
    const bit = dealtBit[card];
    this.dealt ^= bit;
    this.bases ^= bit;
    this.dealtNumber -= placeValue[card];
    this.dealtCost -= cost[card];
    if ((bottoms & bit) !== 0) return this.giveRoom(EMPTY_COLUMN);
    this.bases |= bit >> 1;
    this.giveRoom(kindOf(dealtCards[highestBit(bit) - 1]));
  }

  private build(card: number): void {
    this.takeRoom(hostOf(card));
    this.giveRoom(kindOf(card));
  }

  private giveRoom(kind: number): void {
    if (kind >= EMPTY_COLUMN) {
      this.emptyColumns++;
      this.room |= EMPTY_COLUMN_BITS;
    } else {
      this.roomForTwo |= this.room & (1 << kind);
      this.room |= 1 << kind;
    }
  }

  private takeRoom(kind: number): void {
    const bit = 1 << kind;
    if (kind >= EMPTY_COLUMN) {
      if (--this.emptyColumns === 0) this.room ^= EMPTY_COLUMN_BITS;
    } else if ((this.roomForTwo & bit) !== 0) this.roomForTwo ^= bit;
    else this.room ^= bit;
  }
}
