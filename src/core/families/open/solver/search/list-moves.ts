import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';
import { PILE_MOVE } from './pile-move.js';
import { PILE } from './pile.js';
import type { Position } from './position.js';
import { CURRENT, TABLES } from './workspace.js';

const { codeOf, heightOf, lowestBit, SUIT_COUNT } = codes;
const { hasFixedCards, runLength } = PILE;
const { FOUNDATION, pileMove } = PILE_MOVE;
const { endingIn, piles, shapes } = CURRENT;
const { exposedBy, fitsFloor, hostOf, kindOf, riderOf } = TABLES;

/** Above what any position offers: 52 cards with four hosts, a floor, a cell and four foundations each. */
const MAX_MOVES = 520;

/** The list that the functions here write, which the next call replaces. They return its length. */
export const LISTED_MOVES = new Int32Array(MAX_MOVES);
const moves = LISTED_MOVES;

/**
 * Lists a position's moves. It leaves out only:
 * - all but one of the empty columns and of the empty cells, which are alike;
 * - moving a whole column to another floor, which changes nothing;
 * - taking back a card that is safe at home;
 * - moves of several cards, which single moves can copy.
 */
export function listMoves(position: Position): number {
  let count =
    endingIn[0] === 0 ? addMovesToHosts(position, pilesWithHost(position)) : addSingleMoves(position);
  count = addMovesHome(position, count);
  return position.layout.rules.takeBack ? addTakeBacks(position, count) : count;
}

export const listMovesHome = (position: Position): number => addMovesHome(position, 0);

export const firstOf = (set: number): number => set & -set;
/** The columns that a card can be built on, a bit each. */
export const hostsFor = (card: CardCode, { columns }: Position): number => endingIn[hostOf[card]] & columns;
/** The bit of the first empty column, if the card may go there. */
export const floorFor = (card: CardCode, { columns }: Position): number =>
  fitsFloor[card] * firstOf(endingIn[0] & columns);

/** The piles whose exposed card has a host, a bit each. Picking those out by bits spares a branch a pile. */
export function pilesWithHost({ columnCount }: Position): number {
  let found = 0;
  for (let column = 0; column < columnCount; column++) found |= endingIn[riderOf[exposedBy[shapes[column]]]];
  return found;
}

export function addMovesToHosts({ columns }: Position, sources: number): number {
  let count = 0;
  for (let movers = sources; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    for (let hosts = endingIn[hostOf[exposedBy[shapes[from]]]] & columns; hosts !== 0; hosts &= hosts - 1) {
      moves[count++] = pileMove(from, lowestBit(hosts), 1, 0);
    }
  }
  return count;
}

function addSingleMoves(position: Position): number {
  const { columns, columnCount, pileCount } = position;
  const floor = firstOf(endingIn[0] & columns);
  const cell = firstOf(endingIn[0] & ~columns);
  let count = 0;
  for (let from = 0; from < pileCount; from++) {
    const kind = exposedBy[shapes[from]];
    if (kind === 0) continue;
    const isColumn = from < columnCount;
    let targets = (endingIn[hostOf[kind]] & columns) | (isColumn ? cell : 0);
    if (floor !== 0 && !(isColumn && runLength(piles[from]) === 1 && !hasFixedCards(piles[from]))) {
      targets |= floor * fitsFloor[kind];
    }
    for (; targets !== 0; targets &= targets - 1) moves[count++] = pileMove(from, lowestBit(targets), 1, 0);
  }
  return count;
}

export function addMovesHome(position: Position, start: number): number {
  const { homes } = position;
  let movers = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++)
    movers |= endingIn[kindOf[codeOf(heightOf(homes, suit) + 1, suit)]];

  let count = start;
  for (movers &= ~endingIn[0]; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    for (let suits = position.foundationsFor(piles[from], 0); suits !== 0; suits &= suits - 1) {
      moves[count++] = pileMove(from, FOUNDATION, 1, lowestBit(suits));
    }
  }
  return count;
}

export function addTakeBacks(position: Position, start: number): number {
  const { homes, layout } = position;
  let count = start;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const card = codeOf(heightOf(homes, suit), suit);
    if (heightOf(homes, suit) === 0 || layout.tables.staysHome(homes, card)) continue;
    for (
      let targets = hostsFor(card, position) | floorFor(card, position);
      targets !== 0;
      targets &= targets - 1
    ) {
      moves[count++] = pileMove(FOUNDATION, lowestBit(targets), 1, suit);
    }
  }
  return count;
}
