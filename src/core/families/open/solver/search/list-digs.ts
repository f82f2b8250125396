// Lists the moves of a position that clears its cells. One of them may be a dig, which first puts the cards that are
// in the way in cells. The three lists together are all the moves that a win can need.
import * as codes from '../codes.js';
import * as listing from './list-moves.js';
import * as outlets from './outlets.js';
import * as parking from './parking.js';
import { PILE_MOVE } from './pile-move.js';
import { PILE } from './pile.js';
import type { Position } from './position.js';
import { CURRENT, TABLES } from './workspace.js';

const { countBits, lowestBit } = codes;
const { addMovesHome, addMovesToHosts, addTakeBacks, firstOf, floorFor, hostsFor, pilesWithHost } = listing;
const { LISTED_MOVES: moves } = listing;
const { findHosted, findNeeded, hostedCards, neededCards } = outlets;
const { parkingDepth } = parking;
const { FOUNDATION, pileMove } = PILE_MOVE;
const { cardAt, hasFixedCards, NO_RANKS, runLength } = PILE;
const { endingIn, piles, shapes } = CURRENT;
const { exposedBy } = TABLES;
const { max, min } = Math;

/** The advances that need no cell: an exposed card goes home, or a column's whole run to another column. */
export function listDirectMoves(position: Position): number {
  if (!isFull()) return addMovesHome(position, listWholeRuns(position));
  const movers = pilesWithHost(position);
  return addMovesHome(position, addMovesToHosts(position, movers & ~withLongRuns(movers)));
}

/** The other advances: digs, and moves out of a cell. */
export function listCellMoves(position: Position): number {
  const { columns, columnCount, pileCount } = position;
  const cell = firstOf(endingIn[0] & ~columns);
  const room = countBits(endingIn[0] & ~columns);
  findHosted(position);
  findNeeded(position);

  let count = 0;
  for (let from = 0; room > 0 && from < columnCount; from++) {
    const pile = piles[from];
    const run = runLength(pile);
    const covered = neededCards(pile) & ~1;
    if (covered !== 0) count = addDigsHome(position, from, covered, room, count);
    if (run === 0 || run > room) continue;
    const deepest = cardAt(pile, run - 1);
    // A card that has a host would come straight back out of its cell.
    if (hostsFor(deepest, position) !== 0 && !position.isTracked(deepest)) continue;
    const depth = position.tracked === NO_RANKS ? parkingDepth(position, from, room) : run;
    if (depth <= room) count = addMoves(from, cell, depth, count);
  }
  for (let from = columnCount; from < pileCount; from++) {
    const kind = exposedBy[shapes[from]];
    if (kind !== 0) count = addMoves(from, hostsFor(kind, position) | floorFor(kind, position), 1, count);
  }
  return count;
}

/** If not, `listDirectMoves` has listed every advance. */
export const mayUseCells = ({ columnCount, pileCount }: Position): boolean =>
  pileCount > columnCount && !isFull();

/** The moves of a part of a run, and those from a foundation. */
export function listShuffles(position: Position): number {
  const count = isFull()
    ? addMovesToHosts(position, withLongRuns(pilesWithHost(position)))
    : listShufflesWithRoom(position);
  return position.layout.rules.takeBack ? addTakeBacks(position, count) : count;
}

/** Quicker than listing them, and false only if there are none. */
export function mayShuffle(position: Position): boolean {
  const { rules, tables } = position.layout;
  if (rules.takeBack || position.tracked !== NO_RANKS) return true;
  if (isFull()) return withLongRuns(pilesWithHost(position)) !== 0;
  return tables.hasAlikeSuits || (endingIn[0] & position.columns) !== 0;
}

/** Most positions have no empty pile, and then only an exposed card can move. */
const isFull = (): boolean => endingIn[0] === 0;

/** Those of these piles whose run has more than one card. */
function withLongRuns(set: number): number {
  let found = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1)
    found |= +(runLength(piles[lowestBit(rest)]) > 1) << lowestBit(rest);
  return found;
}

function listWholeRuns(position: Position): number {
  const { columns, columnCount } = position;
  const { tables } = position.layout;
  const room = countBits(endingIn[0] & ~columns);
  const emptyColumns = countBits(endingIn[0] & columns);
  const limit = tables.runLimit(room, emptyColumns);
  const limitToFloor = emptyColumns === 0 ? 0 : tables.runLimit(room, emptyColumns - 1);

  let count = 0;
  for (let from = 0; from < columnCount; from++) {
    const pile = piles[from];
    const run = runLength(pile);
    if (run === 0 || run > limit) continue;
    const deepest = cardAt(pile, run - 1);
    const floor = run <= limitToFloor && hasFixedCards(pile) ? floorFor(deepest, position) : 0;
    count = addMoves(from, hostsFor(deepest, position) | floor, run, count);
  }
  return count;
}

function listShufflesWithRoom(position: Position): number {
  const { columns, columnCount } = position;
  const { tables } = position.layout;
  const cell = firstOf(endingIn[0] & ~columns);
  const room = countBits(endingIn[0] & ~columns);
  const emptyColumns = countBits(endingIn[0] & columns);
  const limit = tables.runLimit(room, emptyColumns);
  const limitToFloor = emptyColumns === 0 ? 0 : tables.runLimit(room, emptyColumns - 1);
  const needsHost = emptyColumns === 0 && position.tracked === NO_RANKS;
  findHosted(position);

  let count = 0;
  for (let from = 0; from < columnCount; from++) {
    const pile = piles[from];
    let movers = (1 << min(max(0, runLength(pile) - 1), limit)) - 1;
    if (needsHost) movers &= hostedCards(pile);
    for (; movers !== 0; movers &= movers - 1) {
      const length = lowestBit(movers) + 1;
      const deepest = cardAt(pile, length - 1);
      let targets = hostsFor(deepest, position);
      if (length <= limitToFloor) targets |= floorFor(deepest, position);
      if (length <= room && position.isTracked(deepest)) targets |= cell;
      count = addMoves(from, targets, length, count);
    }
  }
  return count;
}

export function listDigsHome(position: Position): number {
  if (isFull()) return addMovesHome(position, 0);
  const room = countBits(endingIn[0] & ~position.columns);
  findNeeded(position);
  let count = 0;
  for (let from = 0; from < position.pileCount; from++) {
    count = addDigsHome(position, from, neededCards(piles[from]), room, count);
  }
  return count;
}

/** `cards` are of the pile's run, a bit each, the exposed one lowest. */
function addDigsHome(position: Position, from: number, cards: number, room: number, start: number): number {
  const pile = piles[from];
  let count = start;
  for (let movers = cards & ((2 << room) - 1); movers !== 0; movers &= movers - 1) {
    const depth = lowestBit(movers);
    for (let suits = position.foundationsFor(pile, depth); suits !== 0; suits &= suits - 1) {
      moves[count++] = pileMove(from, FOUNDATION, depth + 1, lowestBit(suits));
    }
  }
  return count;
}

function addMoves(from: number, targets: number, length: number, start: number): number {
  let count = start;
  for (let rest = targets; rest !== 0; rest &= rest - 1)
    moves[count++] = pileMove(from, lowestBit(rest), length, 0);
  return count;
}
