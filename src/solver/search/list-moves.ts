import * as engine from '../../engine/index.js';
import * as codes from '../codes.js';
import { PILE } from './pile.js';
import { FOUNDATION, pileMove, type Position } from './position.js';

const { COLUMN_COUNT, KING } = engine;
const { heightOf, lowestBit, safeRank, SUIT_COUNT } = codes;
const { EMPTY, hasFixedCards, looseCount, topRank } = PILE;
const { min } = Math;

/** Above what any position offers: 52 cards with four hosts, a floor, a cell and four foundations each. */
export const MAX_MOVES = 520;

/** By rank, the columns that end in it, a bit each. All 0 between calls. */
const columnsEndingIn = new Uint8Array(KING + 2);

/**
 * Writes a position's moves into `moves` and returns their number. It leaves out only:
 * - all but one of the empty columns and of the empty cells, which are alike;
 * - moving a whole column to another floor, which changes nothing;
 * - taking back a card that is safe at home;
 * - unless `withRuns`, moves of several cards, which single moves can copy.
 */
export function listMoves(position: Position, withRuns: boolean, moves: Int32Array): number {
  const { piles, homes, layout } = position;
  let count = 0;

  let emptyColumns = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) {
    columnsEndingIn[topRank(piles[column])] |= 1 << column;
    if (piles[column] === EMPTY) emptyColumns++;
  }
  const floor = columnsEndingIn[0] & -columnsEndingIn[0];
  let emptyCells = 0;
  let cell = 0;
  for (let index = COLUMN_COUNT; index < piles.length; index++) {
    if (piles[index] !== EMPTY) continue;
    emptyCells++;
    cell = 1 << index;
  }
  const runLimit = withRuns ? (emptyCells + 1) << emptyColumns : 1;
  const lowestOnFloor = layout.kingsOnly ? KING : 0;

  for (let from = 0; from < piles.length; from++) {
    const pile = piles[from];
    if (pile === EMPTY) continue;
    const isColumn = from < COLUMN_COUNT;
    const run = looseCount(pile) + (hasFixedCards(pile) ? 1 : 0);

    for (let length = min(run, runLimit); length > 0; length--) {
      const rank = topRank(pile) + length - 1;
      const isWholeColumn = isColumn && length === run && !hasFixedCards(pile);
      let targets = columnsEndingIn[rank + 1];
      if (rank >= lowestOnFloor && !isWholeColumn && (length === 1 || length * 2 <= runLimit))
        targets |= floor;
      if (length === 1 && isColumn) targets |= cell;
      for (; targets !== 0; targets &= targets - 1)
        moves[count++] = pileMove(from, lowestBit(targets), length, 0);
    }
    for (let suits = position.foundationsFor(pile); suits !== 0; suits &= suits - 1) {
      moves[count++] = pileMove(from, FOUNDATION, 1, lowestBit(suits));
    }
  }

  for (let suit = 0; layout.rules.takeBack && suit < SUIT_COUNT; suit++) {
    const rank = heightOf(homes, suit);
    if (rank <= safeRank(homes)) continue;
    let targets = columnsEndingIn[rank + 1] | (rank >= lowestOnFloor ? floor : 0);
    for (; targets !== 0; targets &= targets - 1)
      moves[count++] = pileMove(FOUNDATION, lowestBit(targets), 1, suit);
  }

  // Much cheaper than `fill`, which leaves compiled code.
  for (let column = 0; column < COLUMN_COUNT; column++) columnsEndingIn[topRank(piles[column])] = 0;
  return count;
}
