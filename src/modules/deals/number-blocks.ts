/** Deals are counted in blocks of 2 to the power of each of these. The first has every number in one block. */
export const SCALES = [31, 26, 14];

/** The blocks `first` to `last`. At scale 0, a block is one number. */
export interface Blocks {
  scale: number;
  first: number;
  last: number;
}

/** Covers the numbers `from` to `to` exactly once, with the largest blocks that fit. */
export function blocksCovering(from: number, to: number, [scale = 0, ...finer] = SCALES): Blocks[] {
  if (from > to) return [];
  const size = 2 ** scale;
  const [first, end] = [Math.ceil(from / size), Math.floor((to + 1) / size)];
  if (first >= end) return blocksCovering(from, to, finer);
  return [
    ...blocksCovering(from, first * size - 1, finer),
    { scale, first, last: end - 1 },
    ...blocksCovering(end * size, to, finer),
  ];
}
