import type { Memory } from '../../../search/memory.js';
import { PositionTable } from '../../../search/position-table.js';
import type { Progress } from '../../../search/search.js';
import type { Position } from './position.js';

const FIRST_LENGTH = 1 << 12;
/** Entries take two words, a mask and the next entry. */
const ENTRY_SIZE = 2;
const END_OF_LIST = 0;

/**
 * The positions of draw one that are known to be won or lost. A card is never worse off in the stock than loose on a
 * column, since it can be put there at any time. So with the same dealt cards and foundations, a win holds for every
 * larger stock and a loss for every smaller one. A win's entry is its stock. A loss's is the complement, which is negative.
 */
export class Outcomes {
  private readonly lists: PositionTable;
  private words: Int32Array = new Int32Array(0);
  private size = ENTRY_SIZE;

  constructor(private readonly memory: Memory) {
    this.lists = new PositionTable(memory);
  }

  of({ dealtNumber, homes, stock }: Position): Progress {
    const { words } = this;
    for (let at = this.lists.get(dealtNumber, homes); at !== END_OF_LIST; at = words[at + 1]) {
      const mask = words[at];
      if (mask < 0 && (stock & mask) === 0) return 'exhausted';
      if ((mask & ~stock) === 0 && mask >= 0) return 'won';
    }
    return 'searching';
  }

  /** The new entry goes first, and those that it implies are dropped. */
  add({ dealtNumber, homes, stock }: Position, isWon: boolean): void {
    if (this.size >= this.words.length) this.grow();
    const { words } = this;
    const mask = isWon ? stock : ~stock;
    let last = this.size;
    words[last] = mask;
    for (let at = this.lists.get(dealtNumber, homes); at !== END_OF_LIST; at = words[at + 1]) {
      const isImplied = words[at] >= 0 === isWon && (mask & ~words[at]) === 0;
      if (!isImplied) last = words[last + 1] = at;
    }
    words[last + 1] = END_OF_LIST;
    this.lists.set(dealtNumber, homes, this.size);
    this.size += ENTRY_SIZE;
  }

  release(): void {
    this.lists.release();
    if (this.words.length > 0) this.memory.giveBack(this.words);
  }

  private grow(): void {
    const old = this.words;
    this.words = this.memory.take(Math.max(FIRST_LENGTH, old.length * 2));
    this.words.set(old);
    if (old.length > 0) this.memory.giveBack(old);
  }
}
