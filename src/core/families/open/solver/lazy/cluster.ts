import * as deck from '../../../../cards/cards.js';
import * as codes from '../codes.js';
import type { CardCode, Homes } from '../codes.js';
import type { Layout } from '../search/layout.js';
import { PILE, type PileWord } from '../search/pile.js';
import * as seating from './seatings.js';
import type { Seatings, Suits } from './seatings.js';

const { ACE, KING } = deck;
const { codeOf, countBits, heightOf, oneCardOf, rankOfCode, lowestBit, SUIT_COUNT, suitOfCode } = codes;
const { baseOf, cardAt, EMPTY, hasFixedCards, looseCount } = PILE;
const { ALL_SEATINGS, ALL_SUITS, leaving, seated, shuffled } = seating;

/** By the size of a set of seatings. */
const HALVINGS = Float64Array.from({ length: 25 }, (_, size) => Math.log2(24 / size));

const NO_CARD = baseOf(EMPTY);

/** A card that goes home, or else that becomes loose, from a column or a foundation. */
export type ClusterMove = number;

export const TO_HOME = 1 << 8;
export const cardOfMove = (move: ClusterMove): CardCode => move & 255;

/** Is told everything that happens to a cluster, so that one real line can be picked out afterwards. */
export interface Recorder {
  moving(move: ClusterMove, cluster: Cluster): void;
  reseated(rank: number, free: Suits, allowed: Seatings): void;
}

export const MAX_COLUMNS = 16;

/** The words that `save` writes: the foundations, the columns' fixed cards, then one for each rank. */
export const RANK_WORDS_AT = 1 + MAX_COLUMNS / 4;
export const CLUSTER_SIZE = RANK_WORDS_AT + KING;

/**
 * Many positions as one. They share their fixed cards and foundations, and the loose cards of each rank are
 * seated in any of a set of ways, whatever the other ranks do. Every member can really be reached.
 *
 * It needs rules under which a loose card can only lie on the next rank up: see `LazySearch.isSoundFor`.
 */
export class Cluster {
  /** By column, its top fixed card, or `NO_CARD`. */
  readonly bases: Int32Array;
  homes: Homes;
  // By rank.
  readonly loose = new Uint8Array(KING + 2);
  /** The cards that a loose card may lie on: loose ones, and each column's top fixed one. */
  readonly hosts = new Uint8Array(KING + 2);
  readonly seatings = new Int32Array(KING + 1).fill(ALL_SEATINGS);

  constructor(
    private readonly layout: Layout,
    private readonly recorder?: Recorder,
  ) {
    this.bases = new Int32Array(layout.columnCount).fill(NO_CARD);
    this.homes = layout.homes;
    layout.piles.forEach((pile, column) => this.uncover(column, pile));
  }

  save(words: Int32Array, at: number): void {
    const { bases, loose, hosts, seatings } = this;
    words[at] = this.homes;
    for (let index = 1; index < RANK_WORDS_AT; index++) words[at + index] = 0;
    for (let column = 0; column < this.bases.length; column++) {
      words[at + 1 + (column >> 2)] |= bases[column] << ((column & 3) * 8);
    }
    for (let rank = ACE; rank <= KING; rank++) {
      words[at + RANK_WORDS_AT + rank - 1] = seatings[rank] | (loose[rank] << 24) | (hosts[rank] << 28);
    }
  }

  load(words: Int32Array, at: number): void {
    const { bases, loose, hosts, seatings } = this;
    this.homes = words[at];
    for (let column = 0; column < this.bases.length; column++) {
      bases[column] = baseOf(words[at + 1 + (column >> 2)] >> ((column & 3) * 8));
    }
    for (let rank = ACE; rank <= KING; rank++) {
      const word = words[at + RANK_WORDS_AT + rank - 1];
      seatings[rank] = word & ALL_SEATINGS;
      loose[rank] = (word >> 24) & ALL_SUITS;
      hosts[rank] = word >>> 28;
    }
  }

  fixedCount(): number {
    let count = 0;
    for (let column = 0; column < this.bases.length; column++)
      count += this.layout.levelOf[this.bases[column]];
    return count;
  }

  /** Whether no card lies above a lower rank, so that auto complete takes over. */
  isInOrder(): boolean {
    for (let column = 0; column < this.bases.length; column++) {
      if (this.layout.disorderUpTo[this.bases[column]] > 0) return false;
    }
    return true;
  }

  /** How many times the sets of seatings have been halved, over all the ranks. */
  narrowness(): number {
    let halvings = 0;
    for (let rank = ACE + 1; rank < KING; rank++) halvings += HALVINGS[countBits(this.seatings[rank])];
    return halvings;
  }

  /** Whether one more card of this rank has somewhere to go. That is the same in every member. */
  hasRoomFor(rank: number): boolean {
    if (rank < KING) return countBits(this.hosts[rank + 1]) > countBits(this.loose[rank]);
    if (!this.layout.tables.fitsFloor[codeOf(KING, 0)]) return false;
    let floors = 0;
    for (let column = 0; column < this.bases.length; column++) if (this.bases[column] === NO_CARD) floors++;
    return floors > countBits(this.loose[KING]);
  }

  /** Writes the moves that some member can play, other than loose cards changing seats, and returns their number. */
  listMoves(moves: Int32Array): number {
    let count = 0;
    for (let column = 0; column < this.bases.length; column++) {
      const card = this.bases[column];
      if (card !== NO_CARD && this.canBeExposed(card) && this.hasRoomFor(rankOfCode(card))) {
        moves[count++] = card;
      }
    }
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const height = heightOf(this.homes, suit);
      const needed = codeOf(height + 1, suit);
      if (this.canBeExposed(needed)) moves[count++] = needed | TO_HOME;
      if (
        this.layout.rules.takeBack &&
        height > 0 &&
        !this.layout.tables.staysHome(this.homes, codeOf(height, suit)) &&
        this.hasRoomFor(height)
      ) {
        moves[count++] = codeOf(height, suit);
      }
    }
    return count;
  }

  /** Keeps the members that can play the move, and plays it in all of them, in every way that it can be played. */
  play(move: ClusterMove): void {
    this.recorder?.moving(move, this);
    const card = cardOfMove(move);
    const rank = rankOfCode(card);
    const suit = suitOfCode(card);
    const bit = 1 << suit;
    const isHome = heightOf(this.homes, suit) >= rank;
    const isLoose = (this.loose[rank] & bit) !== 0;

    if (isHome) this.homes -= oneCardOf(suit);
    else this.reseat(rank - 1, 0, leaving(this.loose[rank - 1], suit));

    if (move & TO_HOME) {
      this.homes += oneCardOf(suit);
      this.hosts[rank] &= ~bit;
      this.loose[rank] &= ~bit;
      if (isLoose) this.reseat(rank, ALL_SUITS ^ this.loose[rank], ALL_SEATINGS);
    } else this.seat(card, this.hosts[rank + 1]);

    if (!isHome && !isLoose) this.uncover(this.layout.columnOf[card], this.layout.pileUnder[card]);
  }

  /** The lowest first, so nothing lies on a card when its turn comes, and no member is lost. */
  playSafeMoves(): void {
    const { tables } = this.layout;
    for (let ranks = tables.safeRanks(this.homes); ranks !== 0; ranks &= ranks - 1) {
      const rank = lowestBit(ranks);
      for (let suits = tables.safeSuits(this.homes) & this.hosts[rank]; suits !== 0; suits &= suits - 1) {
        if (heightOf(this.homes, lowestBit(suits)) !== rank - 1) continue;
        this.play(codeOf(rank, lowestBit(suits)) | TO_HOME);
        return this.playSafeMoves();
      }
    }
  }

  /** Lets the `free` cards of a rank change places, then keeps the `allowed` seatings. */
  reseat(rank: number, free: Suits, allowed: Seatings): void {
    this.seatings[rank] = shuffled(this.seatings[rank], free) & allowed;
    this.recorder?.reseated(rank, free, allowed);
  }

  private canBeExposed(card: CardCode): boolean {
    const rank = rankOfCode(card);
    const suit = suitOfCode(card);
    if (!(this.hosts[rank] & (1 << suit))) return false;
    return (this.seatings[rank - 1] & leaving(this.loose[rank - 1], suit)) !== 0;
  }

  private seat(card: CardCode, hosts: Suits): void {
    const rank = rankOfCode(card);
    const bit = 1 << suitOfCode(card);
    this.loose[rank] |= bit;
    this.hosts[rank] |= bit;
    // Kings lie on floors, which are all alike.
    if (rank < KING) this.reseat(rank, 0, seated(bit, hosts));
  }

  /** Brings a column's top fixed card into play, with any run that lies on it. */
  private uncover(column: number, pile: PileWord): void {
    const base = baseOf(pile);
    this.bases[column] = hasFixedCards(pile) ? base : NO_CARD;
    if (hasFixedCards(pile)) this.hosts[rankOfCode(base)] |= 1 << suitOfCode(base);
    for (let depth = looseCount(pile) - 1; depth >= 0; depth--) {
      this.seat(cardAt(pile, depth), 1 << suitOfCode(cardAt(pile, depth + 1)));
    }
  }
}
