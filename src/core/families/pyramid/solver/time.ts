// A `time` is how far the passes through the talon have got: the redeals made, and the bit of the stock's top card.
import { bitsBelow, countBits, lowestBit } from '../../../search/bits.js';

const PASS_LENGTH = 32;
/** The top of an empty stock. */
const PAST_THE_END = 24;

export const timeOf = (redeals: number, top: number): number => redeals * PASS_LENGTH + top;
export const redealsAt = (time: number): number => (time / PASS_LENGTH) | 0;
export const wasteAt = (time: number, talon: number): number => talon & bitsBelow(time % PASS_LENGTH);

/** The same moment, named by a card that is still there, so that equal positions have equal times. */
export function settled(time: number, talon: number): number {
  const stock = talon ^ wasteAt(time, talon);
  return timeOf(redealsAt(time), stock === 0 ? PAST_THE_END : lowestBit(stock));
}

/** The draws and redeals that would lead to `time` from the start, had the talon always held just these cards. */
export function turnsUntil(time: number, talon: number): number {
  return redealsAt(time) * (countBits(talon) + 1) + countBits(wasteAt(time, talon));
}
