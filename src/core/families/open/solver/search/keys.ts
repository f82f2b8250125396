// A position's key has 64 bits, in two halves. Each half is a sum of one term for each pile and one for the
// foundations, so the order of the piles does not count and a move changes only two terms.
import { PILE } from './pile.js';

const { EMPTY, hasFixedCards, ONE_LOOSE, SHAPE_COUNT, shapeOf } = PILE;
const { imul } = Math;

export const highTerm = (word: number): number => scramble(word, 0x2545f491);
export const lowTerm = (word: number): number => scramble(word, 0x1b873593);

/** A floor or cell with nothing on it is empty, whatever rank it stood in for. */
const SHAPES = Array.from({ length: SHAPE_COUNT }, (_, shape) =>
  shape < ONE_LOOSE && !hasFixedCards(shape) ? shapeOf(EMPTY) : shape,
);

/** No pile's word has these bits without the one above them, so they keep cells and foundations apart from columns. */
export const CELL_MARK = 0b10 << 29;
export const HOMES_MARK = 0b11 << 29;

const WORDS = [...SHAPES, ...SHAPES.map((shape) => shape | CELL_MARK)];

/** The terms of every shape of column, and from `SHAPE_COUNT` on those of cells. */
export const HIGH_TERMS = Int32Array.from(WORDS, highTerm);
export const LOW_TERMS = Int32Array.from(WORDS, lowTerm);

/** Multiply and shift, three times over: a one-to-one mix in which every input bit reaches every output bit. */
function scramble(word: number, oddSeed: number): number {
  let bits = imul(word, oddSeed);
  bits = imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}
