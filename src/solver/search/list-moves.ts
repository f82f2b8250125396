import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';
import type { Layout } from './layout.js';
import { PILE_MOVE } from './pile-move.js';
import { PILE } from './pile.js';
import type { Position } from './position.js';

const { CODE_COUNT, codeOf, countBits, heightOf, lowestBit, SUIT_COUNT } = codes;
const { EMPTY, hasFixedCards, looseCount, shapeOf } = PILE;
const { FOUNDATION, pileMove } = PILE_MOVE;
const { min } = Math;

/** Above what any position offers: 52 cards with four hosts, a floor, a cell and four foundations each. */
export const MAX_MOVES = 520;

/** By kind, the piles that end in it, a bit each. Empty ones are under 0. All 0 between calls. */
const pilesEndingIn = new Int32Array(CODE_COUNT);
/** By pile, the kind that it ends in. */
const exposed = new Uint8Array(FOUNDATION);

/**
 * Writes a position's moves into `moves` and returns their number. It leaves out only:
 * - all but one of the empty columns and of the empty cells, which are alike;
 * - moving a whole column to another floor, which changes nothing;
 * - taking back a card that is safe at home;
 * - unless `withRuns`, moves of several cards, which single moves can copy.
 */
export function listMoves(position: Position, withRuns: boolean, moves: Int32Array): number {
  const { piles, layout } = position;
  const { exposedBy } = layout.kinds;
  for (let index = 0; index < piles.length; index++) {
    const kind = exposedBy[shapeOf(piles[index])];
    exposed[index] = kind;
    pilesEndingIn[kind] |= 1 << index;
  }

  let count = addSingleMoves(position, moves);
  count = addMovesHome(position, moves, count);
  if (withRuns) count = addRunMoves(position, moves, count);
  if (layout.rules.takeBack) count = addTakeBacks(position, moves, count);

  // Much cheaper than `fill`, which leaves compiled code.
  for (let index = 0; index < piles.length; index++) pilesEndingIn[exposed[index]] = 0;
  return count;
}

const firstOf = (piles: number): number => piles & -piles;
const columnsOf = ({ columnCount }: Layout): number => (1 << columnCount) - 1;
const hostsFor = (card: CardCode, layout: Layout): number =>
  pilesEndingIn[layout.kinds.hostOf[card]] & columnsOf(layout);
const floorFor = (card: CardCode, layout: Layout): number =>
  layout.tables.fitsFloor[card] * firstOf(pilesEndingIn[0] & columnsOf(layout));

function addSingleMoves({ piles, layout }: Position, moves: Int32Array): number {
  const { columnCount } = layout;
  const { riderOf } = layout.kinds;
  const empty = pilesEndingIn[0];
  // With no pile empty, only a card that has a host can move. Picking those out by bits spares a branch a pile.
  let movers = empty === 0 ? 0 : (1 << piles.length) - 1;
  for (let column = 0; empty === 0 && column < columnCount; column++) {
    movers |= pilesEndingIn[riderOf[exposed[column]]];
  }

  let count = 0;
  for (movers &= ~empty; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    const pile = piles[from];
    let targets = hostsFor(exposed[from], layout);
    if (empty !== 0) {
      if (from < columnCount) targets |= firstOf(empty & ~columnsOf(layout));
      const isWholeColumn = from < columnCount && looseCount(pile) === 1 && !hasFixedCards(pile);
      if (!isWholeColumn) targets |= floorFor(exposed[from], layout);
    }
    for (; targets !== 0; targets &= targets - 1) moves[count++] = pileMove(from, lowestBit(targets), 1, 0);
  }
  return count;
}

function addMovesHome(position: Position, moves: Int32Array, start: number): number {
  const { kindOf } = position.layout.kinds;
  let count = start;
  let movers = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    movers |= pilesEndingIn[kindOf[codeOf(heightOf(position.homes, suit) + 1, suit)]];
  }
  for (movers &= ~pilesEndingIn[0]; movers !== 0; movers &= movers - 1) {
    const from = lowestBit(movers);
    for (let suits = position.foundationsFor(position.piles[from]); suits !== 0; suits &= suits - 1) {
      moves[count++] = pileMove(from, FOUNDATION, 1, lowestBit(suits));
    }
  }
  return count;
}

function addRunMoves({ piles, layout }: Position, moves: Int32Array, start: number): number {
  const { columnCount, kinds, tables } = layout;
  const emptyCells = countBits(pilesEndingIn[0] & ~columnsOf(layout));
  const emptyColumns = countBits(pilesEndingIn[0] & columnsOf(layout));
  const limit = tables.runLimit(emptyCells, emptyColumns);
  const limitToFloor = emptyColumns === 0 ? 0 : tables.runLimit(emptyCells, emptyColumns - 1);
  let count = start;
  for (let from = 0; limit > 1 && from < columnCount; from++) {
    const pile = piles[from];
    if (pile === EMPTY) continue;
    const run = looseCount(pile) + (hasFixedCards(pile) ? 1 : 0);
    let deepest = exposed[from];
    for (let length = 2; length <= min(run, limit); length++) {
      deepest = kinds.hostOf[deepest];
      const isWholeColumn = length === run && !hasFixedCards(pile);
      let targets = hostsFor(deepest, layout);
      if (!isWholeColumn && length <= limitToFloor) targets |= floorFor(deepest, layout);
      for (; targets !== 0; targets &= targets - 1) {
        moves[count++] = pileMove(from, lowestBit(targets), length, 0);
      }
    }
  }
  return count;
}

function addTakeBacks({ homes, layout }: Position, moves: Int32Array, start: number): number {
  let count = start;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const card = codeOf(heightOf(homes, suit), suit);
    if (heightOf(homes, suit) === 0 || layout.tables.staysHome(homes, card)) continue;
    for (
      let targets = hostsFor(card, layout) | floorFor(card, layout);
      targets !== 0;
      targets &= targets - 1
    ) {
      moves[count++] = pileMove(FOUNDATION, lowestBit(targets), 1, suit);
    }
  }
  return count;
}
