// Sets of up to 31 things, held as the bits of a number.

export const maskOf = (bits: readonly number[]): number => bits.reduce((mask, bit) => mask | (1 << bit), 0);
export const bitsBelow = (bit: number): number => (1 << bit) - 1;
export const highestBit = (mask: number): number => 31 - Math.clz32(mask);
export const lowestBit = (mask: number): number => highestBit(mask & -mask);

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
