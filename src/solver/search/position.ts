import * as engine from '../../engine/index.js';
import * as codes from '../codes.js';
import type { Homes, Step } from '../codes.js';
import * as keys from './keys.js';
import type { Layout } from './layout.js';
import { PILE, type PileWord, type RankSet } from './pile.js';
import type { SeenSet } from './seen-set.js';

const { COLUMN_COUNT } = engine;
const {
  CELL,
  codeOf,
  FLOOR,
  heightOf,
  HOME,
  lowestBit,
  oneCardOf,
  rankOfCode,
  safeRank,
  stepOf,
  SUIT_COUNT,
  suitOfCode,
} = codes;
const { HIGH_TERMS, highTerm, LOW_TERMS, lowTerm } = keys;
const {
  ALL_RANKS,
  baseOf,
  cardAt,
  EMPTY,
  IN_CELL,
  looseCount,
  NO_RANKS,
  ONE_LOOSE,
  ON_FLOOR,
  onlyRank,
  shapeOf,
  standFor,
  topRank,
  withLoose,
  withoutLoose,
  withSuitsOf,
} = PILE;

/**
 * How much the suits of loose cards count for.
 * - `exact`: fully. A win is real, and running out of positions proves a loss.
 * - `suit-blind`: in play, but not in the key. A win is real, and running out proves nothing.
 * - `relaxed`: not at all. Running out proves a loss, and a win proves nothing.
 */
export type Mode = 'exact' | 'suit-blind' | 'relaxed';

/** `from` and `to` index the piles, or are `FOUNDATION`. `suit` says which foundation. */
export type PileMove = number;

export const FOUNDATION = 15;

export function pileMove(from: number, to: number, count: number, suit: number): PileMove {
  return from | (to << 4) | (count << 8) | (suit << 12);
}

export const sourceOf = (move: PileMove): number => move & 15;

/** Marks a move of one card that no safe move followed. */
const ALONE = 1 << 14;

/** Whether `move` only takes the card that `arrival` moved on to a pile that it could have gone to at once. */
export function movesAgain(arrival: PileMove, move: PileMove): boolean {
  const isOneCardToPile = ((move >> 8) & 15) === 1 && ((move >> 4) & 15) < COLUMN_COUNT;
  return (arrival & ALONE) !== 0 && (move & 15) === ((arrival >> 4) & 15) && isOneCardToPile;
}

/** One position, changed in place. Every move is followed by all the safe moves home. */
export class Position {
  readonly piles: Int32Array;
  homes: Homes = 0;
  keyHigh = 0;
  keyLow = 0;
  /** While set, every move played is written here. */
  log: Step[] | null = null;
  isRelaxed: boolean;

  private readonly tracked: RankSet;

  /** The suits of `tracked` ranks count fully, whatever the mode. */
  constructor(
    readonly layout: Layout,
    mode: Mode,
    tracked: RankSet = NO_RANKS,
  ) {
    this.tracked = mode === 'exact' ? ALL_RANKS : tracked;
    this.isRelaxed = mode === 'relaxed';
    this.piles = new Int32Array(layout.piles.length).fill(EMPTY);
    layout.piles.forEach((pile, index) => this.setPile(index, pile));
    this.setHomes(layout.homes);
  }

  /** How many words `save` writes. */
  get size(): number {
    return this.piles.length + 3;
  }

  save(words: Int32Array, at: number): void {
    const { piles } = this;
    words[at] = this.homes;
    words[at + 1] = this.keyHigh;
    words[at + 2] = this.keyLow;
    for (let index = 0; index < piles.length; index++) words[at + 3 + index] = piles[index];
  }

  load(words: Int32Array, at: number): void {
    const { piles } = this;
    this.homes = words[at];
    this.keyHigh = words[at + 1];
    this.keyLow = words[at + 2];
    for (let index = 0; index < piles.length; index++) piles[index] = words[at + 3 + index];
  }

  /** The engine's `canAutoComplete`. Loose cards are in order by definition. */
  isSolved(): boolean {
    for (let column = 0; column < COLUMN_COUNT; column++) {
      if (this.layout.disorderUpTo[baseOf(this.piles[column])] !== 0) return false;
    }
    return true;
  }

  /** The foundations that would take this pile's exposed card, a bit a suit. */
  foundationsFor(pile: PileWord): number {
    const needed = topRank(pile) - 1;
    if (!this.isRelaxed || looseCount(pile) === 0 || (this.tracked & onlyRank(needed + 1)) !== 0) {
      const suit = suitOfCode(cardAt(pile, 0));
      return heightOf(this.homes, suit) === needed ? 1 << suit : 0;
    }
    let suits = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      if (heightOf(this.homes, suit) === needed && !this.isFixed(codeOf(needed + 1, suit)))
        suits |= 1 << suit;
    }
    return suits;
  }

  private isFixed(card: number): boolean {
    const { levelOf, columnOf } = this.layout;
    return levelOf[card] !== 0 && levelOf[card] <= levelOf[baseOf(this.piles[columnOf[card]])];
  }

  /**
   * Whether a move gives a position in `seen`, worked out without playing it, since two moves in three do. It
   * knows only the commonest kind, a loose card onto another card with no suits tracked, and says no to the rest.
   */
  leadsInto(seen: SeenSet, move: PileMove): boolean {
    const from = move & 15;
    const to = (move >> 4) & 15;
    const isOneCard = move >> 8 === 1;
    if (this.tracked !== NO_RANKS || !isOneCard || from === FOUNDATION || to === FOUNDATION) return false;
    const source = shapeOf(this.piles[from]);
    const target = shapeOf(this.piles[to]);
    if (source < ONE_LOOSE || this.piles[to] === EMPTY) return false;
    const lifted = source - ONE_LOOSE;
    const dropped = target + ONE_LOOSE;
    return seen.has(
      (this.keyHigh - HIGH_TERMS[source] + HIGH_TERMS[lifted] - HIGH_TERMS[target] + HIGH_TERMS[dropped]) | 0,
      (this.keyLow - LOW_TERMS[source] + LOW_TERMS[lifted] - LOW_TERMS[target] + LOW_TERMS[dropped]) | 0,
    );
  }

  /** Returns the move, marked for `movesAgain`. */
  play(move: PileMove): PileMove {
    const from = move & 15;
    const to = (move >> 4) & 15;
    this.carry(from, to, (move >> 8) & 15, (move >> 12) & 3);
    const { homes } = this;
    if (to === FOUNDATION || (from !== FOUNDATION && topRank(this.piles[from]) <= safeRank(homes))) {
      this.playSafeMoves();
    }
    return this.homes === homes && ((move >> 8) & 15) === 1 ? move | ALONE : move;
  }

  playSafeMoves(): void {
    const { piles } = this;
    let safe = safeRank(this.homes);
    for (let from = 0; from < piles.length; from++) {
      if (topRank(piles[from]) > safe) continue;
      const suits = this.foundationsFor(piles[from]);
      if (suits === 0) continue;
      this.carry(from, FOUNDATION, 1, lowestBit(suits));
      safe = safeRank(this.homes);
      from = -1;
    }
  }

  private carry(from: number, to: number, count: number, suit: number): void {
    const source =
      from === FOUNDATION
        ? withLoose(standFor(heightOf(this.homes, suit), ON_FLOOR), suit)
        : this.piles[from];
    const deepest = cardAt(source, count - 1);
    if (this.log) this.log.push(stepOf(deepest, this.placeOn(to)));

    if (from === FOUNDATION) this.setHomes(this.homes - oneCardOf(suit));
    else if (count > looseCount(source)) this.setPile(from, this.layout.pileUnder[deepest]);
    else this.setPile(from, withoutLoose(source, count));

    if (to === FOUNDATION) {
      this.setHomes(this.homes + oneCardOf(suit));
      return;
    }
    let target = this.piles[to];
    if (target === EMPTY) target = standFor(rankOfCode(deepest), to < COLUMN_COUNT ? ON_FLOOR : IN_CELL);
    for (let depth = count - 1; depth > 0; depth--) {
      target = withLoose(target, suitOfCode(cardAt(source, depth)));
    }
    this.setPile(to, withLoose(target, suitOfCode(cardAt(source, 0))));
  }

  private placeOn(to: number): number {
    if (to === FOUNDATION) return HOME;
    if (to >= COLUMN_COUNT) return CELL;
    return this.piles[to] === EMPTY ? FLOOR : cardAt(this.piles[to], 0);
  }

  private setPile(index: number, pile: PileWord): void {
    const old = this.piles[index];
    this.piles[index] = pile;
    const { tracked } = this;
    if (tracked !== NO_RANKS) return this.rekey(withSuitsOf(tracked, old), withSuitsOf(tracked, pile));
    const removed = shapeOf(old);
    const added = shapeOf(pile);
    this.keyHigh = (this.keyHigh - HIGH_TERMS[removed] + HIGH_TERMS[added]) | 0;
    this.keyLow = (this.keyLow - LOW_TERMS[removed] + LOW_TERMS[added]) | 0;
  }

  private setHomes(homes: Homes): void {
    // No pile ends in these three bits, so the foundations cannot be mistaken for one.
    this.rekey((this.homes << 3) | 7, (homes << 3) | 7);
    this.homes = homes;
  }

  private rekey(removed: number, added: number): void {
    this.keyHigh = (this.keyHigh - highTerm(removed) + highTerm(added)) | 0;
    this.keyLow = (this.keyLow - lowTerm(removed) + lowTerm(added)) | 0;
  }
}
