// Putting a card in a cell can always wait until the move that needs it. So the search parks cards only down to one
// that it can do something with, and never holds the many positions in which cells are filled to no purpose.
import * as codes from '../codes.js';
import type { CardCode } from '../codes.js';
import * as outlets from './outlets.js';
import { PILE, type PileWord } from './pile.js';
import type { Position } from './position.js';
import { CURRENT, TABLES } from './workspace.js';

const { codeOf, heightOf, lowestBit, rankOfCode, suitOfCode } = codes;
const { hostedCards, neededCards } = outlets;
const { baseOf, cardAt, EMPTY, hasFixedCards, looseCount, runLength } = PILE;
const { endingIn, piles } = CURRENT;
const { columnOf, fitsFloor, levelOf, pileUnder, riderOf } = TABLES;

/** How many cards to park from a column, in whole runs. Over `room` if the empty cells are too few to be of use. */
export function parkingDepth(position: Position, column: number, room: number): number {
  let pile = piles[column];
  let depth = runLength(pile);
  if (canMoveOn(position, pile)) return depth;
  while (depth <= room && hasFixedCards(pile)) {
    pile = pileUnder[baseOf(pile)];
    if (pile === EMPTY || canMoveOn(position, pile)) break;
    if (mayGetRider(position, cardAt(pile, 0), room - depth)) break;
    depth += runLength(pile);
  }
  return depth;
}

/** Whether any card of the pile's run has a host or a floor, or is of a kind that a foundation needs. */
function canMoveOn({ columns }: Position, pile: PileWord): boolean {
  if ((hostedCards(pile) | neededCards(pile)) !== 0) return true;
  return (endingIn[0] & columns) !== 0 && fitsFloor[cardAt(pile, runLength(pile) - 1)] === 1;
}

/** False only if no card that builds on this fixed one can be reached, once it is uncovered and `room` cells are left. */
function mayGetRider({ homes, layout }: Position, host: CardCode, room: number): boolean {
  const kind = riderOf[host];
  const rank = rankOfCode(kind);
  for (let suits = layout.tables.alikeSuits[suitOfCode(kind)]; suits !== 0; suits &= suits - 1) {
    if (heightOf(homes, lowestBit(suits)) >= rank) continue;
    const rider = codeOf(rank, lowestBit(suits));
    const pile = piles[columnOf[rider]];
    const fixedAbove = levelOf[baseOf(pile)] - levelOf[rider];
    const isLoose = levelOf[rider] === 0 || fixedAbove < 0;
    if (isLoose) return true;
    const isInSameColumn = columnOf[rider] === columnOf[host];
    if (isInSameColumn ? levelOf[rider] > levelOf[host] : fixedAbove + looseCount(pile) <= room) return true;
  }
  return false;
}
