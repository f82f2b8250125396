import * as codes from '../codes.js';
import type { Homes, Step } from '../codes.js';
import type { RuleTables } from '../rule-tables.js';
import * as keys from './keys.js';
import type { Layout } from './layout.js';
import { PILE_MOVE, type PileMove } from './pile-move.js';
import { PILE, type PileWord, type RankSet } from './pile.js';
import type { SeenSet } from './seen-set.js';

const { CELL, codeOf, FLOOR, heightOf, HOME, lowestBit, oneCardOf, stepOf, suitOfCode } = codes;
const { CELL_MARK, HIGH_TERMS, highTerm, HOMES_MARK, LOW_TERMS, lowTerm } = keys;
const { ALONE, countOf, FOUNDATION, sourceOf, suitOfMove, targetOf } = PILE_MOVE;
const { ALL_RANKS, baseOf, cardAt, EMPTY, looseCount, NO_RANKS, ONE_LOOSE, onlyRank } = PILE;
const { SHAPE_COUNT, shapeOf, topRank, withLoose, withoutLoose, withSuitsOf } = PILE;

/**
 * How much the suits of loose cards count for, beyond what building asks of them.
 * - `exact`: fully. A win is real, and running out of positions proves a loss.
 * - `suit-blind`: in play, but not in the key. A win is real, and running out proves nothing.
 * - `relaxed`: not at all. Running out proves a loss, and a win proves nothing.
 */
export type Mode = 'exact' | 'suit-blind' | 'relaxed';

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
  private readonly tables: RuleTables;
  private readonly columnCount: number;

  /** The suits of `tracked` ranks count fully, whatever the mode. */
  constructor(
    readonly layout: Layout,
    mode: Mode,
    tracked: RankSet = NO_RANKS,
  ) {
    this.tracked = mode === 'exact' ? ALL_RANKS : tracked;
    this.tables = layout.tables;
    this.columnCount = layout.columnCount;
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
    for (let column = 0; column < this.columnCount; column++) {
      if (this.layout.disorderUpTo[baseOf(this.piles[column])] !== 0) return false;
    }
    return true;
  }

  /** The foundations that would take this pile's exposed card, a bit a suit. */
  foundationsFor(pile: PileWord): number {
    const needed = topRank(pile) - 1;
    const ownSuit = suitOfCode(cardAt(pile, 0));
    if (!this.isRelaxed || looseCount(pile) === 0 || (this.tracked & onlyRank(needed + 1)) !== 0) {
      return heightOf(this.homes, ownSuit) === needed ? 1 << ownSuit : 0;
    }
    let suits = 0;
    for (let alike = this.tables.alikeSuits[ownSuit]; alike !== 0; alike &= alike - 1) {
      const suit = lowestBit(alike);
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
    const from = sourceOf(move);
    const to = targetOf(move);
    const isOneCard = countOf(move) === 1;
    if (this.tracked !== NO_RANKS || !isOneCard || from === FOUNDATION || to === FOUNDATION) return false;
    if (looseCount(this.piles[from]) === 0 || this.piles[to] === EMPTY) return false;
    const source = this.termOf(from, this.piles[from]);
    const target = shapeOf(this.piles[to]);
    const lifted = source - ONE_LOOSE;
    const dropped = target + ONE_LOOSE;
    return seen.has(
      (this.keyHigh - HIGH_TERMS[source] + HIGH_TERMS[lifted] - HIGH_TERMS[target] + HIGH_TERMS[dropped]) | 0,
      (this.keyLow - LOW_TERMS[source] + LOW_TERMS[lifted] - LOW_TERMS[target] + LOW_TERMS[dropped]) | 0,
    );
  }

  /** Returns the move, marked for `movesAgain`. */
  play(move: PileMove): PileMove {
    const from = sourceOf(move);
    const to = targetOf(move);
    this.carry(from, to, countOf(move), suitOfMove(move));
    if (from === FOUNDATION) return move;
    const { homes } = this;
    if (to === FOUNDATION || this.tables.safeRanks(homes) & (1 << topRank(this.piles[from])))
      this.playSafeMoves();
    return this.homes === homes && to !== FOUNDATION && countOf(move) === 1 ? move | ALONE : move;
  }

  playSafeMoves(): void {
    const { piles, tables } = this;
    let safeRanks = tables.safeRanks(this.homes);
    for (let from = 0; from < piles.length; from++) {
      if ((safeRanks & (1 << topRank(piles[from]))) === 0) continue;
      const suits = this.foundationsFor(piles[from]) & tables.safeSuits(this.homes);
      if (suits === 0) continue;
      this.carry(from, FOUNDATION, 1, lowestBit(suits));
      safeRanks = tables.safeRanks(this.homes);
      from = -1;
    }
  }

  private carry(from: number, to: number, count: number, suit: number): void {
    const { aloneOf } = this.layout.kinds;
    const source = from === FOUNDATION ? aloneOf[codeOf(heightOf(this.homes, suit), suit)] : this.piles[from];
    const deepest = cardAt(source, count - 1);
    if (this.log) this.log.push(stepOf(deepest, this.placeOn(to)));

    if (from === FOUNDATION) this.setHomes(this.homes - oneCardOf(suit));
    else if (count > looseCount(source)) this.setPile(from, this.layout.pileUnder[deepest]);
    else this.setPile(from, withoutLoose(source, count));

    if (to === FOUNDATION) {
      this.setHomes(this.homes + oneCardOf(suit));
      return;
    }
    let target = this.piles[to] === EMPTY ? aloneOf[deepest] : withLoose(this.piles[to], suitOfCode(deepest));
    for (let depth = count - 2; depth >= 0; depth--)
      target = withLoose(target, suitOfCode(cardAt(source, depth)));
    this.setPile(to, target);
  }

  private placeOn(to: number): number {
    if (to === FOUNDATION) return HOME;
    if (to >= this.columnCount) return CELL;
    return this.piles[to] === EMPTY ? FLOOR : cardAt(this.piles[to], 0);
  }

  private setPile(index: number, pile: PileWord): void {
    const old = this.piles[index];
    this.piles[index] = pile;
    const { tracked } = this;
    if (tracked !== NO_RANKS) {
      const mark = index < this.columnCount ? 0 : CELL_MARK;
      return this.rekey(withSuitsOf(tracked, old) | mark, withSuitsOf(tracked, pile) | mark);
    }
    const removed = this.termOf(index, old);
    const added = this.termOf(index, pile);
    this.keyHigh = (this.keyHigh - HIGH_TERMS[removed] + HIGH_TERMS[added]) | 0;
    this.keyLow = (this.keyLow - LOW_TERMS[removed] + LOW_TERMS[added]) | 0;
  }

  /** Where a pile's terms are in `HIGH_TERMS` and `LOW_TERMS`. */
  private termOf(index: number, pile: PileWord): number {
    return shapeOf(pile) + SHAPE_COUNT * Number(index >= this.columnCount);
  }

  private setHomes(homes: Homes): void {
    this.rekey(this.homes | HOMES_MARK, homes | HOMES_MARK);
    this.homes = homes;
  }

  private rekey(removed: number, added: number): void {
    this.keyHigh = (this.keyHigh - highTerm(removed) + highTerm(added)) | 0;
    this.keyLow = (this.keyLow - lowTerm(removed) + lowTerm(added)) | 0;
  }
}
