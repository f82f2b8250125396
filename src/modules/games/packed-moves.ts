// The stored form of moves: an entry for each move, followed by one for each card that it revealed.
//
// An entry is three bytes, big-endian. From the top: whether it is a revealed card (1 bit), the sixth bits of the two
// piles (2), the card (6), the pile that it left (5), the pile that it went to (5), how many cards moved (4), and
// whether the move was automatic (1).
import { DECK } from '../../core/cards/cards.js';
import type { Move, PlayedMove } from '../../core/cards/move.js';
import { cellPile, columnPile, type Pile } from '../../core/cards/piles.js';

export const BYTES_PER_ENTRY = 3;

const IS_REVEALED = 1 << 23;
const IS_AUTOMATIC = 1;
/** The codes from here on are the stock's, and carry the sixteens of its count: a redeal moves a whole waste. */
const STOCK_CODE = DECK.length;

/** A pile's code is its place here. The codes are stored, so a new pile goes at the end. */
const PILES: readonly Pile[] = [
  'foundation',
  ...Array.from({ length: 16 }, (_, index) => columnPile(index)),
  ...Array.from({ length: 15 }, (_, index) => cellPile(index)),
  ...Array.from({ length: 12 }, (_, index) => columnPile(16 + index)),
  'stock',
  'waste',
  'discard',
  'columns',
];

export function entriesOf({ revealed }: PlayedMove): number {
  return 1 + revealed.length;
}

export function packMoves(moves: readonly PlayedMove[]): Buffer {
  const packed = Buffer.allocUnsafe(moves.reduce((sum, move) => sum + entriesOf(move), 0) * BYTES_PER_ENTRY);
  let offset = 0;
  const write = (bits: number): void => {
    offset = packed.writeUIntBE(bits, offset, BYTES_PER_ENTRY);
  };
  for (const move of moves) {
    write(toBits(move) | (move.automatic ? IS_AUTOMATIC : 0));
    for (const { card, pile } of move.revealed)
      write(IS_REVEALED | toBits({ card, from: pile, to: pile, count: 1 }));
  }
  return packed;
}

/** The first `most` moves. */
export function unpackMoves(packed: Buffer, most = Infinity): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (let offset = 0; offset < packed.length; offset += BYTES_PER_ENTRY) {
    const bits = packed.readUIntBE(offset, BYTES_PER_ENTRY);
    const code = (bits >> 15) & 63;
    const to = PILES[((bits >> 16) & 32) | ((bits >> 5) & 31)];
    if (bits & IS_REVEALED) moves.at(-1)?.revealed.push({ card: DECK[code], pile: to });
    else if (moves.length === most) break;
    else {
      moves.push({
        card: code < STOCK_CODE ? DECK[code] : 'stock',
        from: PILES[((bits >> 17) & 32) | ((bits >> 10) & 31)],
        to,
        count: (Math.max(0, code - STOCK_CODE) << 4) | ((bits >> 1) & 15),
        automatic: (bits & IS_AUTOMATIC) !== 0,
        revealed: [],
      });
    }
  }
  return moves;
}

export function countEntries(packed: Buffer): number {
  return packed.length / BYTES_PER_ENTRY;
}

/** How many of the entries are a player's own moves. */
export function countSteps(packed: Buffer): number {
  let count = 0;
  for (let offset = 0; offset < packed.length; offset += BYTES_PER_ENTRY)
    if ((packed.readUIntBE(offset, BYTES_PER_ENTRY) & (IS_REVEALED | IS_AUTOMATIC)) === 0) count++;
  return count;
}

/** Like `slice`, counting in entries. */
export function sliceEntries(packed: Buffer, start: number, end: number): Buffer {
  return packed.subarray(start * BYTES_PER_ENTRY, end * BYTES_PER_ENTRY);
}

function toBits({ card, from, to, count }: Move): number {
  const code = card === 'stock' ? STOCK_CODE + (count >> 4) : DECK.indexOf(card);
  const [source, target] = [PILES.indexOf(from), PILES.indexOf(to)];
  const piles = ((source & 32) << 17) | ((target & 32) << 16) | ((source & 31) << 10) | ((target & 31) << 5);
  return (code << 15) | piles | ((count & 15) << 1);
}
