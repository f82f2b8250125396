import * as engine from '../../engine/index.js';
import * as codes from '../codes.js';
import { PILE } from './pile.js';
import * as positions from './position.js';
import type { Position } from './position.js';

const { COLUMN_COUNT, KING } = engine;
const { countBits, heightOf, lowestBit, safeRank, SUIT_COUNT } = codes;
const { EMPTY, hasFixedCards, looseCount, topRank } = PILE;
const { FOUNDATION, pileMove } = positions;
const { min } = Math;

/** Above what any position offers: 52 cards with four hosts, a floor, a cell and four foundations each. */
export const MAX_MOVES = 520;

const COLUMNS = (1 << COLUMN_COUNT) - 1;

/** By rank, the piles that end in it, a bit each. Empty ones are under 0. All 0 between calls. */
const pilesEndingIn = new Uint16Array(KING + 2);

/**
 * Writes a position's moves into `moves` and returns their number. It leaves out only:
 * - all but one of the empty columns and of the empty cells, which are alike;
 * - moving a whole column to another floor, which changes nothing;
 * - taking back a card that is safe at home;
 * - unless `withRuns`, moves of several cards, which single moves can copy.
 */
export function listMoves(position: Position, withRuns: boolean, moves: Int32Array): number {
  const { piles } = position;
  for (let index = 0; index < piles.length; index++) pilesEndingIn[topRank(piles[index])] |= 1 << index;

  let count = addSingleMoves(position, moves);
  count = addMovesHome(position, moves, count);
  if (withRuns) count = addRunMoves(position, moves, count);
  if (position.layout.rules.takeBack) count = addTakeBacks(position, moves, count);

  // Much cheaper than `fill`, which leaves compiled code.
  for (let index = 0; index < piles.length; index++) pilesEndingIn[topRank(piles[index])] = 0;
  return count;
}

const firstOf = (piles: number): number => piles & -piles;
const hostsFor = (rank: number): number => pilesEndingIn[rank + 1] & COLUMNS;
const floorFor = (rank: number, { layout }: Position): number =>
  layout.kingsOnly && rank !== KING ? 0 : firstOf(pilesEndingIn[0] & COLUMNS);

function addSingleMoves(position: Position, moves: Int32Array): number {
  const { piles } = position;
  const empty = pilesEndingIn[0];
  // With no pile empty, only a card that has a host can move. Picking those out by bits spares a branch a pile.
  let movers = empty === 0 ? 0 : (1 << piles.length) - 1;
  for (let column = 0; empty === 0 && column < COLUMN_COUNT; column++) {
    movers |= pilesEndingIn[topRank(piles[column]) - 1];
  }

  let count = 0;
  for (movers &= ~empty; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    const pile = piles[from];
    let targets = hostsFor(topRank(pile));
    if (empty !== 0) {
      if (from < COLUMN_COUNT) targets |= firstOf(empty & ~COLUMNS);
      const isWholeColumn = from < COLUMN_COUNT && looseCount(pile) === 1 && !hasFixedCards(pile);
      if (!isWholeColumn) targets |= floorFor(topRank(pile), position);
    }
    for (; targets !== 0; targets &= targets - 1) moves[count++] = pileMove(from, lowestBit(targets), 1, 0);
  }
  return count;
}

function addMovesHome(position: Position, moves: Int32Array, start: number): number {
  let count = start;
  let movers = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) movers |= pilesEndingIn[heightOf(position.homes, suit) + 1];
  for (; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    for (let suits = position.foundationsFor(position.piles[from]); suits !== 0; suits &= suits - 1) {
      moves[count++] = pileMove(from, FOUNDATION, 1, lowestBit(suits));
    }
  }
  return count;
}

function addRunMoves(position: Position, moves: Int32Array, start: number): number {
  let count = start;
  const empty = pilesEndingIn[0];
  const runLimit = (countBits(empty & ~COLUMNS) + 1) << countBits(empty & COLUMNS);
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const pile = position.piles[from];
    if (pile === EMPTY) continue;
    const run = looseCount(pile) + (hasFixedCards(pile) ? 1 : 0);
    for (let length = min(run, runLimit); length > 1; length--) {
      const rank = topRank(pile) + length - 1;
      const isWholeColumn = length === run && !hasFixedCards(pile);
      let targets = hostsFor(rank);
      if (!isWholeColumn && length * 2 <= runLimit) targets |= floorFor(rank, position);
      for (; targets !== 0; targets &= targets - 1) {
        moves[count++] = pileMove(from, lowestBit(targets), length, 0);
      }
    }
  }
  return count;
}

function addTakeBacks(position: Position, moves: Int32Array, start: number): number {
  let count = start;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const rank = heightOf(position.homes, suit);
    if (rank <= safeRank(position.homes)) continue;
    for (let targets = hostsFor(rank) | floorFor(rank, position); targets !== 0; targets &= targets - 1) {
      moves[count++] = pileMove(FOUNDATION, lowestBit(targets), 1, suit);
    }
  }
  return count;
}
