import * as codes from '../codes.js';
import type { CardCode, Homes, Hop } from '../codes.js';
import type { RuleTables } from '../rule-tables.js';
import * as keys from './keys.js';
import type { Layout } from './layout.js';
import { PILE_MOVE, type PileMove } from './pile-move.js';
import { PILE, type PileWord, type RankSet } from './pile.js';
import type { SeenSet } from '../../../../search/seen-set.js';
import { CURRENT, TABLES, useLayout } from './workspace.js';

const { CELL, codeOf, FLOOR, heightOf, HOME, lowestBit, oneCardOf } = codes;
const { rankOfCode, hopOf, SUIT_COUNT, suitOfCode } = codes;
const { CELL_MARK, HIGH_TERMS, highTerm, HOMES_MARK, LOW_TERMS, lowTerm } = keys;
const { ALONE, countOf, FOUNDATION, sourceOf, suitOfMove, targetOf } = PILE_MOVE;
const { baseOf, cardAt, EMPTY, looseCount, NO_RANKS, ONE_LOOSE, onlyRank, SHAPE_COUNT } = PILE;
const { shapeOf, topRank, withLoose, withoutLoose, withSuitsOf, withTopOf } = PILE;
const { endingIn, piles, shapes } = CURRENT;
const { aloneOf, columnOf, exposedBy, hostOf, kindOf, levelOf, pileUnder, riderOf } = TABLES;

/** The words that `save` writes before the piles: the foundations and the key. */
const HEADER_SIZE = 3;

/** `pile` is the column that the card began in. */
const isFixedIn = (pile: PileWord, card: CardCode): boolean =>
  levelOf[card] !== 0 && levelOf[card] <= levelOf[baseOf(pile)];

/** The position in the workspace, changed in place. Every move is followed by the moves that are forced. */
export class Position {
  readonly columnCount: number;
  readonly pileCount: number;
  /** The piles that are columns, a bit each. */
  readonly columns: number;
  homes: Homes = 0;
  keyHigh = 0;
  keyLow = 0;
  /** While set, every move played is written here. */
  log: Hop[] | null = null;
  /** While set, a loose card may go to the foundation of any suit that building cannot tell from its own. */
  isRelaxed = false;

  private readonly tables: RuleTables;
  /** The piles that have changed since `load`, a bit each. */
  private changed = 0;

  /**
   * The suits of loose cards are part of the key only in `tracked` ranks. With `clearsCells`, a card of another rank
   * leaves its cell as soon as it has a host.
   */
  constructor(
    readonly layout: Layout,
    readonly tracked: RankSet,
    readonly clearsCells: boolean,
  ) {
    this.tables = layout.tables;
    this.columnCount = layout.columnCount;
    this.pileCount = layout.piles.length;
    this.columns = (1 << layout.columnCount) - 1;
  }

  /** Takes the workspace over, and sets the layout's own position up in it. */
  start(): void {
    const { layout } = this;
    useLayout(layout);
    endingIn.fill(0);
    piles.fill(EMPTY);
    shapes.fill(shapeOf(EMPTY));
    this.homes = this.keyHigh = this.keyLow = 0;
    for (let index = 0; index < this.pileCount; index++) this.setPile(index, layout.piles[index]);
    this.setHomes(layout.homes);
  }

  /** How many words `save` writes. */
  get size(): number {
    return HEADER_SIZE + this.pileCount;
  }

  save(words: Int32Array, at: number): void {
    words[at] = this.homes;
    words[at + 1] = this.keyHigh;
    words[at + 2] = this.keyLow;
    for (let index = 0; index < this.pileCount; index++) words[at + HEADER_SIZE + index] = piles[index];
  }

  load(words: Int32Array, at: number): void {
    let changed = 0;
    for (let index = 0; index < this.pileCount; index++) {
      changed |= +(piles[index] !== words[at + HEADER_SIZE + index]) << index;
    }
    this.changed = changed;
    this.reload(words, at);
  }

  /** Goes back to the position that was loaded last, which is still at the same place. */
  reload(words: Int32Array, at: number): void {
    this.homes = words[at];
    this.keyHigh = words[at + 1];
    this.keyLow = words[at + 2];
    for (let rest = this.changed; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      this.putPile(index, words[at + HEADER_SIZE + index]);
    }
    this.changed = 0;
  }

  /** Whether, in a saved position, a foundation needs a card that is loose. If not, relaxing it adds no move. */
  needsLooseCard(words: Int32Array, at: number): boolean {
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const needed = codeOf(heightOf(words[at], suit) + 1, suit);
      if (!isFixedIn(words[at + HEADER_SIZE + columnOf[needed]], needed)) return true;
    }
    return false;
  }

  /** The foundations that would take the card under `depth` others, a bit a suit. */
  foundationsFor(pile: PileWord, depth: number): number {
    const card = cardAt(pile, depth);
    if (this.isRelaxed && depth < looseCount(pile) && !this.isTracked(card))
      return this.foundationsForAlike(card);
    return heightOf(this.homes, suitOfCode(card)) === rankOfCode(card) - 1 ? 1 << suitOfCode(card) : 0;
  }

  isTracked(card: CardCode): boolean {
    return (this.tracked & onlyRank(rankOfCode(card))) !== 0;
  }

  /**
   * Whether a move gives a position in `seen`, worked out without playing it, since two moves in three do. It knows
   * only moves from one pile to one other with no suits tracked, and says no to the rest.
   */
  leadsInto(seen: SeenSet, move: PileMove): boolean {
    const from = sourceOf(move);
    const to = targetOf(move);
    const count = countOf(move);
    const isDig = count > 1 && to >= this.columnCount;
    if (this.tracked !== NO_RANKS || isDig || from === FOUNDATION || to === FOUNDATION) return false;
    const source = shapes[from];
    const target = shapes[to];
    const moved = count * ONE_LOOSE;
    const left = source < moved ? shapeOf(pileUnder[baseOf(source)]) : source - moved;
    const landed = moved + (piles[to] === EMPTY ? baseOf(aloneOf[cardAt(piles[from], count - 1)]) : target);
    const removedFrom = source + this.termsOf(from);
    const addedFrom = removedFrom - source + left;
    const removedTo = target + this.termsOf(to);
    const addedTo = removedTo - target + landed;
    return seen.has(
      (this.keyHigh -
        HIGH_TERMS[removedFrom] +
        HIGH_TERMS[addedFrom] -
        HIGH_TERMS[removedTo] +
        HIGH_TERMS[addedTo]) |
        0,
      (this.keyLow -
        LOW_TERMS[removedFrom] +
        LOW_TERMS[addedFrom] -
        LOW_TERMS[removedTo] +
        LOW_TERMS[addedTo]) |
        0,
    );
  }

  /** Returns the move, marked for `movesAgain`. */
  play(move: PileMove): PileMove {
    const from = sourceOf(move);
    const to = targetOf(move);
    const count = countOf(move);
    if (from === FOUNDATION) {
      this.takeBack(suitOfMove(move), to);
      return move;
    }
    if (to < this.columnCount) this.carry(from, to, count);
    else {
      for (let parked = 1; parked < count; parked++) this.carry(from, this.emptyCell(), 1);
      if (to === FOUNDATION) this.sendHome(from, suitOfMove(move));
      else this.carry(from, this.emptyCell(), 1);
    }
    // Unless a foundation has changed, only the card that was uncovered can have become safe.
    const { homes } = this;
    if (to === FOUNDATION || this.tables.safeRanks(homes) & (1 << topRank(piles[from]))) {
      while (this.playSafeMove());
    }
    const isCleared = this.clearsCells && this.clearCells();
    return isCleared || to === FOUNDATION || this.homes !== homes ? move : move | ALONE;
  }

  playForcedMoves(): void {
    while (this.playSafeMove());
    if (this.clearsCells) this.clearCells();
  }

  private playSafeMove(): boolean {
    for (let suits = this.tables.safeSuits(this.homes); suits !== 0; suits &= suits - 1) {
      const suit = lowestBit(suits);
      const kind = kindOf[codeOf(heightOf(this.homes, suit) + 1, suit)];
      for (let ends = endingIn[kind]; ends !== 0; ends &= ends - 1) {
        if ((this.foundationsFor(piles[lowestBit(ends)], 0) & (1 << suit)) === 0) continue;
        this.sendHome(lowestBit(ends), suit);
        return true;
      }
    }
    return false;
  }

  /** Whether any card left its cell. */
  private clearCells(): boolean {
    const { columns } = this;
    let isCleared = false;
    for (let cell = this.columnCount; cell < this.pileCount; cell++) {
      const kind = exposedBy[shapes[cell]];
      const hosts = endingIn[hostOf[kind]] & columns;
      if (hosts === 0 || this.isTracked(kind)) continue;
      this.carry(cell, lowestBit(hosts), 1);
      isCleared = true;
      // It may be the host of a card in an earlier cell.
      if (endingIn[riderOf[kind]] & ~columns) cell = this.columnCount - 1;
    }
    return isCleared;
  }

  private foundationsForAlike(card: CardCode): number {
    let suits = 0;
    for (let alike = this.tables.alikeSuits[suitOfCode(card)]; alike !== 0; alike &= alike - 1) {
      const suit = lowestBit(alike);
      if (heightOf(this.homes, suit) !== rankOfCode(card) - 1) continue;
      const other = codeOf(rankOfCode(card), suit);
      if (!isFixedIn(piles[columnOf[other]], other)) suits |= 1 << suit;
    }
    return suits;
  }

  private emptyCell(): number {
    return lowestBit(endingIn[0] & ~this.columns);
  }

  private carry(from: number, to: number, count: number): void {
    const source = piles[from];
    this.lift(from, count);
    this.drop(cardAt(source, count - 1), to, source, count - 1);
  }

  private sendHome(from: number, suit: number): void {
    this.log?.push(hopOf(cardAt(piles[from], 0), HOME));
    this.lift(from, 1);
    this.setHomes(this.homes + oneCardOf(suit));
  }

  private takeBack(suit: number, to: number): void {
    this.drop(codeOf(heightOf(this.homes, suit), suit), to, EMPTY, 0);
    this.setHomes(this.homes - oneCardOf(suit));
  }

  private lift(from: number, count: number): void {
    const pile = piles[from];
    this.setPile(from, count > looseCount(pile) ? pileUnder[baseOf(pile)] : withoutLoose(pile, count));
  }

  /** Puts down a card, and on it the top `riders` cards of `source`. */
  private drop(card: CardCode, to: number, source: PileWord, riders: number): void {
    const pile = piles[to];
    this.log?.push(hopOf(card, this.placeOn(to)));
    const withCard = pile === EMPTY ? aloneOf[card] : withLoose(pile, suitOfCode(card));
    this.setPile(to, riders === 0 ? withCard : withTopOf(withCard, source, riders));
  }

  private placeOn(to: number): number {
    if (to >= this.columnCount) return CELL;
    return piles[to] === EMPTY ? FLOOR : cardAt(piles[to], 0);
  }

  private setPile(index: number, pile: PileWord): void {
    const old = piles[index];
    const removed = shapes[index] + this.termsOf(index);
    this.putPile(index, pile);
    this.changed |= 1 << index;
    if (this.tracked !== NO_RANKS) return this.rekeyWithSuits(index, old, pile);
    const added = shapes[index] + this.termsOf(index);
    this.keyHigh = (this.keyHigh - HIGH_TERMS[removed] + HIGH_TERMS[added]) | 0;
    this.keyLow = (this.keyLow - LOW_TERMS[removed] + LOW_TERMS[added]) | 0;
  }

  /** Leaves the key as it is. */
  private putPile(index: number, pile: PileWord): void {
    const shape = shapeOf(pile);
    endingIn[exposedBy[shapes[index]]] &= ~(1 << index);
    endingIn[exposedBy[shape]] |= 1 << index;
    shapes[index] = shape;
    piles[index] = pile;
  }

  /** Where the terms of this pile's shapes begin. */
  private termsOf(index: number): number {
    return SHAPE_COUNT & (((this.columns >> index) & 1) - 1);
  }

  private setHomes(homes: Homes): void {
    this.rekey(this.homes | HOMES_MARK, homes | HOMES_MARK);
    this.homes = homes;
  }

  private rekeyWithSuits(index: number, old: PileWord, pile: PileWord): void {
    const mark = index < this.columnCount ? 0 : CELL_MARK;
    this.rekey(withSuitsOf(this.tracked, old) | mark, withSuitsOf(this.tracked, pile) | mark);
  }

  private rekey(removed: number, added: number): void {
    this.keyHigh = (this.keyHigh - highTerm(removed) + highTerm(added)) | 0;
    this.keyLow = (this.keyLow - lowTerm(removed) + lowTerm(added)) | 0;
  }
}
