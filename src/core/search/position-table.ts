import type { Memory } from './memory.js';
import { scramble } from './seen-set.js';

const ENTRY_SIZE = 3;
const FIRST_ENTRIES = 1 << 10;
/** Below this many entries a table quadruples, since rehashing costs more than the memory does. */
const FEW_ENTRIES = 1 << 19;

/** A number other than 0 for each position, by its exact key of two words. Open addressing, at most half full. */
export class PositionTable {
  private words: Int32Array = new Int32Array(0);
  private entries = 0;
  private room = 0;

  constructor(private readonly memory: Memory) {}

  /** 0 for a position that has none. */
  get(high: number, low: number): number {
    return this.entries === 0 ? 0 : this.words[this.find(high, low) + 2];
  }

  set(high: number, low: number, value: number): void {
    if (this.room === 0) this.grow();
    const { words } = this;
    const at = this.find(high, low);
    if (words[at + 2] === 0) this.room--;
    words[at] = high;
    words[at + 1] = low;
    words[at + 2] = value;
  }

  release(): void {
    if (this.entries > 0) this.memory.giveBack(this.words);
    this.entries = this.room = 0;
  }

  /** Where the key is, or else the gap where it belongs. */
  private find(high: number, low: number): number {
    const { words } = this;
    const mask = this.entries - 1;
    for (let entry = scramble(high ^ Math.imul(low, 0x9e3779b1)); ; entry++) {
      const at = (entry & mask) * ENTRY_SIZE;
      if (words[at + 2] === 0 || (words[at] === high && words[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const { words: old, entries: oldEntries } = this;
    const entries = Math.max(FIRST_ENTRIES, oldEntries * (oldEntries < FEW_ENTRIES ? 4 : 2));
    this.words = this.memory.take(entries * ENTRY_SIZE).fill(0);
    this.entries = entries;
    this.room = entries / 2;
    if (oldEntries === 0) return;
    for (let at = 0; at < old.length; at += ENTRY_SIZE) {
      if (old[at + 2] !== 0) this.set(old[at], old[at + 1], old[at + 2]);
    }
    this.memory.giveBack(old);
  }
}
