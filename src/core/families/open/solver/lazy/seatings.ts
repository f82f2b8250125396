// A *seating* says which card each loose card of one rank lies on. It pairs the four suits of that rank with
// the four of the rank above, so there are 24, and any set of them fits in one word. A card that is not loose
// takes whichever partner is left over, and a set always holds every way of doing that.
import { SUIT_COUNT } from '../codes.js';

/** A set of seatings, a bit each. */
export type Seatings = number;
/** A set of suits, a bit each. */
export type Suits = number;

export const ALL_SUITS: Suits = 15;
export const ALL_SEATINGS: Seatings = 2 ** 24 - 1;

const SUIT_LIST = [0, 1, 2, 3];
const SUIT_SETS = Array.from({ length: ALL_SUITS + 1 }, (_, suits) => suits);

/** By seating, then by a card's suit: the suit of the card that it lies on. */
export const HOST_SUITS: readonly (readonly number[])[] = orderings(SUIT_LIST);

export const suitsIn = (suits: Suits): number[] => SUIT_LIST.filter((suit) => suits & (1 << suit));

function orderings(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

function seatingsWhere(holds: (hostSuits: readonly number[]) => boolean): Seatings {
  return HOST_SUITS.reduce((set, hostSuits, seating) => (holds(hostSuits) ? set | (1 << seating) : set), 0);
}

const SEATED = Int32Array.from(
  SUIT_SETS.flatMap((cards) =>
    SUIT_SETS.map((hosts) => seatingsWhere((on) => suitsIn(cards).every((suit) => hosts & (1 << on[suit])))),
  ),
);

/** The seatings in which every one of `cards` lies on one of `hosts`. */
export function seated(cards: Suits, hosts: Suits): Seatings {
  return SEATED[(cards << SUIT_COUNT) | hosts];
}

/** The seatings in which none of `cards` lies on the host of this suit. */
export function leaving(cards: Suits, hostSuit: number): Seatings {
  return seated(cards, ALL_SUITS ^ (1 << hostSuit));
}

/** By the cards that may change places: the groups of seatings that differ in nothing else. */
const GROUPS = SUIT_SETS.map((free) => {
  const still = suitsIn(ALL_SUITS ^ free);
  const groups = HOST_SUITS.map((one) =>
    seatingsWhere((on) => still.every((suit) => on[suit] === one[suit])),
  );
  return Int32Array.from(new Set(groups));
});

/** Adds every seating that comes of the `free` cards changing places. */
export function shuffled(set: Seatings, free: Suits): Seatings {
  // One card has no other to change places with.
  if ((free & (free - 1)) === 0) return set;
  const groups = GROUPS[free];
  let result = 0;
  for (let index = 0; index < groups.length; index++) if (set & groups[index]) result |= groups[index];
  return result;
}
