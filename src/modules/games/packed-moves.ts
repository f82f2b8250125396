// The stored form of a move: three bytes, big-endian. From the top, 3 spare bits, then the card's place in `DECK` (6),
// the pile that it left (5), the pile that it went to (5), how many cards moved (4), and whether it was automatic (1).
import { DECK } from '../../core/cards/cards.js';
import type { Pile } from '../../core/cards/piles.js';
import type { PlayedMove } from './games.dto.js';

export const BYTES_PER_MOVE = 3;

/** A pile's code is its place here: 0 for the foundations, n for column n, 16 + n for cell n. */
const PILES: readonly Pile[] = [
  'foundation',
  ...Array.from({ length: 16 }, (_, index): Pile => `column-${index + 1}`),
  ...Array.from({ length: 15 }, (_, index): Pile => `cell-${index + 1}`),
];

export function packMoves(moves: readonly PlayedMove[]): Buffer {
  const packed = Buffer.allocUnsafe(moves.length * BYTES_PER_MOVE);
  moves.forEach(({ card, from, to, count, automatic }, index) => {
    const piles = (PILES.indexOf(from) << 10) | (PILES.indexOf(to) << 5);
    const bits = (DECK.indexOf(card) << 15) | piles | (count << 1) | Number(automatic);
    packed.writeUIntBE(bits, index * BYTES_PER_MOVE, BYTES_PER_MOVE);
  });
  return packed;
}

export function unpackMoves(packed: Buffer): PlayedMove[] {
  return Array.from({ length: countMoves(packed) }, (_, index) => {
    const bits = packed.readUIntBE(index * BYTES_PER_MOVE, BYTES_PER_MOVE);
    return {
      card: DECK[bits >> 15],
      from: PILES[(bits >> 10) & 31],
      to: PILES[(bits >> 5) & 31],
      count: (bits >> 1) & 15,
      automatic: (bits & 1) === 1,
    };
  });
}

export function countMoves(packed: Buffer): number {
  return packed.length / BYTES_PER_MOVE;
}

/** Like `slice`, counting in moves. */
export function sliceMoves(packed: Buffer, start: number, end: number): Buffer {
  return packed.subarray(start * BYTES_PER_MOVE, end * BYTES_PER_MOVE);
}
