import type { OpenState, Rules } from '../../engine.js';
import * as codes from '../codes.js';
import type { CardCode, Homes, Base, Hop } from '../codes.js';
import { type RuleTables, tablesFor } from '../rule-tables.js';

const { cardOfHop, CARDS, CELL, CODE_COUNT, encodeCard, FLOOR, heightOf, HOME, oneCardOf } = codes;
const { baseOfHop, rankOfCode, hopOf, suitOfCode } = codes;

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
  homes: Homes = 0;
  readonly tables: RuleTables;

  constructor(
    readonly rules: Rules,
    private readonly board: OpenState,
  ) {
    this.tables = tablesFor(rules);
    this.clear();
    for (const card of board.cells) if (card) this.link(encodeCard(card), CELL);
    for (const column of board.columns) {
      let onto: Base = FLOOR;
      for (const name of column) {
        const card = encodeCard(name);
        this.link(card, onto);
        onto = card;
      }
    }
    for (const card of CARDS) if (this.under[card] === NOTHING) this.link(card, HOME);
  }

  /** Writes the place of each of `CARDS`, which is all that there is to a position. */
  getPlaces(places: Uint8Array): void {
    for (let index = 0; index < CARDS.length; index++) places[index] = this.under[CARDS[index]];
  }

  setPlaces(places: Uint8Array): void {
    this.clear();
    for (let index = 0; index < CARDS.length; index++) this.link(CARDS[index], places[index]);
  }

  /** A quick test that rules out most cards. `allows` has the last word. */
  canPickUp(card: CardCode): boolean {
    const { rules } = this;
    if (this.under[card] === HOME)
      return rules.takeBack && heightOf(this.homes, suitOfCode(card)) === rankOfCode(card);
    return this.over[card] === NOTHING || (rules.runs && this.tables.buildsOn(this.over[card], card));
  }

  allows(hop: Hop): boolean {
    const { tables, under, over } = this;
    const card = cardOfHop(hop);
    const onto = baseOfHop(hop);
    if (onto === under[card] || !this.canPickUp(card)) return false;
    if (onto === HOME)
      return over[card] === NOTHING && heightOf(this.homes, suitOfCode(card)) === rankOfCode(card) - 1;
    if (onto === CELL) return over[card] === NOTHING && this.emptyCells > 0 && under[card] !== HOME;

    const fits =
      onto === FLOOR
        ? this.emptyColumns > 0 && tables.fitsFloor[card] === 1
        : tables.buildsOn(card, onto) && this.isExposed(onto);
    if (!fits) return false;
    let room = tables.runLimit(this.emptyCells, this.emptyColumns - (onto === FLOOR ? 1 : 0));
    for (let held = card; over[held] !== NOTHING; held = over[held]) {
      if (--room === 0 || over[held] === onto || !tables.buildsOn(over[held], held)) return false;
    }
    return true;
  }

  /** Whether this card ends a column. */
  isExposed(card: CardCode): boolean {
    return this.over[card] === NOTHING && (this.under[card] === FLOOR || this.under[card] > HOME);
  }

  /** Plays a hop without checking it, and returns the hop that undoes it. */
  play(hop: Hop): Hop {
    const card = cardOfHop(hop);
    const from = this.under[card];
    if (from === FLOOR) this.emptyColumns++;
    else if (from === CELL) this.emptyCells++;
    else if (from === HOME) this.homes -= oneCardOf(suitOfCode(card));
    else {
      this.over[from] = NOTHING;
      if (rankOfCode(card) > rankOfCode(from)) this.inversions--;
    }
    this.link(card, baseOfHop(hop));
    return hopOf(card, from);
  }

  private clear(): void {
    this.over.fill(NOTHING);
    this.emptyColumns = this.board.columns.length;
    this.emptyCells = this.board.cells.length;
    this.inversions = this.homes = 0;
  }

  private link(card: CardCode, onto: Base): void {
    this.under[card] = onto;
    if (onto === FLOOR) this.emptyColumns--;
    else if (onto === CELL) this.emptyCells--;
    else if (onto === HOME) this.homes += oneCardOf(suitOfCode(card));
    else {
      this.over[onto] = card;
      if (rankOfCode(card) > rankOfCode(onto)) this.inversions++;
    }
  }
}
