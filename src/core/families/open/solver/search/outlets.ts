// Which cards of a position have somewhere to go, as sets of ranks. A run's kinds all lie in one chain, so one shift
// lines such a set up with the run, and no card has to be looked at by itself.
import * as codes from '../codes.js';
import { PILE, type PileWord } from './pile.js';
import type { Position } from './position.js';
import { CURRENT, TABLES } from './workspace.js';

const { codeOf, heightOf, rankOfCode, SUIT_COUNT } = codes;
const { baseOf, runLength, topRank } = PILE;
const { shapes } = CURRENT;
const { chainOf, exposedBy } = TABLES;

// By chain.
const hostedRanks = new Int32Array(SUIT_COUNT);
const neededRanks = new Int32Array(SUIT_COUNT);

/** Prepares `hostedCards` for a position. */
export function findHosted({ columnCount }: Position): void {
  for (let chain = 0; chain < SUIT_COUNT; chain++) hostedRanks[chain] = 0;
  for (let column = 0; column < columnCount; column++) {
    const host = exposedBy[shapes[column]];
    hostedRanks[chainOf[host]] |= (1 << rankOfCode(host)) >> 1;
  }
}

/** Prepares `neededCards` for a position. */
export function findNeeded({ homes }: Position): void {
  for (let chain = 0; chain < SUIT_COUNT; chain++) neededRanks[chain] = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const needed = codeOf(heightOf(homes, suit) + 1, suit);
    neededRanks[chainOf[needed]] |= 1 << rankOfCode(needed);
  }
}

/** The cards of a pile's run that have a host, a bit each, the exposed one lowest. */
export const hostedCards = (pile: PileWord): number => cardsIn(hostedRanks, pile);

/** Likewise, those of a kind that a foundation needs next. */
export const neededCards = (pile: PileWord): number => cardsIn(neededRanks, pile);

const cardsIn = (ranks: Int32Array, pile: PileWord): number =>
  (ranks[chainOf[baseOf(pile)]] >> topRank(pile)) & ((1 << runLength(pile)) - 1);
