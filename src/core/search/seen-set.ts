import type { Memory } from './memory.js';

const FIRST_LENGTH = 1 << 12;
/** Below this length a table quadruples, since rehashing costs more than the memory does. */
const SMALL_LENGTH = 1 << 20;
const NO_TABLE = new Int32Array(0);

/** A set of 64-bit hashes, by open addressing. Each takes two words, and a low word of 0 marks a gap. */
export class SeenSet {
  private table: Int32Array = NO_TABLE;
  private room = 0;

  constructor(private readonly memory: Memory) {}

  has(high: number, low: number): boolean {
    return this.table[slotFor(this.table, high, low || 1) + 1] !== 0;
  }

  /** Whether the key was new. */
  add(high: number, low: number): boolean {
    if (this.room === 0) this.grow();
    const isNew = insert(this.table, high, low || 1);
    if (isNew) this.room--;
    return isNew;
  }

  release(): void {
    if (this.table.length > 0) this.memory.giveBack(this.table);
    this.table = NO_TABLE;
    this.room = 0;
  }

  private grow(): void {
    const old = this.table;
    const length = Math.max(FIRST_LENGTH, old.length * (old.length < SMALL_LENGTH ? 4 : 2));
    const table = this.memory.take(length).fill(0);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) insert(table, old[at], old[at + 1]);
    this.release();
    this.table = table;
    // Never more than half full.
    this.room = (length - old.length) / 4;
  }
}

/** Mixes the bits of a word, one to one. */
export function scramble(word: number): number {
  const bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const more = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return more ^ (more >>> 15);
}

/** Where the key is, or else the gap where it belongs. */
function slotFor(table: Int32Array, high: number, low: number): number {
  const mask = table.length - 2;
  let at = high & mask;
  while (table[at + 1] !== 0 && (table[at + 1] !== low || table[at] !== high)) at = (at + 2) & mask;
  return at;
}

function insert(table: Int32Array, high: number, low: number): boolean {
  const at = slotFor(table, high, low);
  if (table[at + 1] !== 0) return false;
  table[at] = high;
  table[at + 1] = low;
  return true;
}
