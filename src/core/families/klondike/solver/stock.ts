// Which cards of the stock and waste can be played. They are the bits of a mask, in the order of a pass.
import { countBits, highestBit } from '../../../search/bits.js';

const HALF = 12;
const LOW_HALF = (1 << HALF) - 1;

/** By how many cards have gone before, modulo 3, and then by half a mask: every third of its bits. */
const EVERY_THIRD = Int16Array.from({ length: 3 << HALF }, (_, index) => {
  let thirds = 0;
  for (let rest = index & LOW_HALF, place = (index >> HALF) + 1; rest !== 0; rest &= rest - 1, place++) {
    if (place % 3 === 0) thirds |= rest & -rest;
  }
  return thirds;
});

function everyThird(cards: number): number {
  const low = cards & LOW_HALF;
  return EVERY_THIRD[low] | (EVERY_THIRD[((countBits(low) % 3) << HALF) | (cards >> HALF)] << HALF);
}

const lastOf = (cards: number): number => (cards === 0 ? 0 : 1 << highestBit(cards));

/** The waste's last card, those that the rest of this pass brings up, and those of the next pass. */
export function drawableOf(cards: number, waste: number, drawSize: number): number {
  return drawSize === 1
    ? cards
    : lastOf(waste) | everyThird(cards ^ waste) | lastOf(cards) | everyThird(cards);
}

/** The draws and the redeal that bring up the card at `place`, counted from 1, which must be drawable. */
export function turnsTo(place: number, cards: number, waste: number, drawSize: number): number {
  const isInThisPass = place >= waste && (place === cards || (place - waste) % drawSize === 0);
  if (isInThisPass) return Math.ceil((place - waste) / drawSize);
  return Math.ceil((cards - waste) / drawSize) + 1 + Math.ceil(place / drawSize);
}
