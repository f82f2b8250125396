// The stored form of the times of a player's moves: two bytes each, big-endian. Up to half a minute a code is the
// milliseconds themselves. Past that each code stands for 0.03% more than the last, up to 24 days.
export const BYTES_PER_TIME = 2;

const EXACT_CODES = 2 ** 15;
const LAST_CODE = 2 ** 16 - 1;
const CODES_PER_DOUBLING = 2 ** 11;

export function packTimes(times: readonly number[]): Buffer {
  const packed = Buffer.allocUnsafe(times.length * BYTES_PER_TIME);
  times.forEach((time, index) => packed.writeUInt16BE(toCode(time), index * BYTES_PER_TIME));
  return packed;
}

export function unpackTimes(packed: Buffer): number[] {
  return Array.from({ length: packed.length / BYTES_PER_TIME }, (_, index) =>
    fromCode(packed.readUInt16BE(index * BYTES_PER_TIME)),
  );
}

export function firstTimes(packed: Buffer, count: number): Buffer {
  return packed.subarray(0, count * BYTES_PER_TIME);
}

function toCode(time: number): number {
  if (time <= EXACT_CODES) return time;
  return Math.min(LAST_CODE, EXACT_CODES + Math.round(CODES_PER_DOUBLING * Math.log2(time / EXACT_CODES)));
}

function fromCode(code: number): number {
  if (code <= EXACT_CODES) return code;
  return Math.round(EXACT_CODES * 2 ** ((code - EXACT_CODES) / CODES_PER_DOUBLING));
}
