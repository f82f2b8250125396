import type { Layout } from './layout.js';
import type { Memory } from './memory.js';
import { PILE } from './pile.js';
import type { Scored, Weights } from './score.js';

const { baseOf, shapeOf } = PILE;
const { clz32, imul } = Math;

const SLOT_BITS = 14;

/** Charges a search for positions like those that it has seen, which lifts it out of a dead end. */
export class Familiarity {
  /** By hash. Sharing a slot only blurs a count. */
  private counts: Int32Array | null = null;

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
    private readonly memory: Memory,
  ) {}

  /** Counts a position just reached, and returns its cost. `source` is the pile that its move took a card from. */
  visit({ piles, homes }: Scored, source = piles.length): number {
    const { columnCount, levelOf } = this.layout;
    let hash = 0;
    for (let column = 0; column < columnCount; column++) {
      hash = imul(hash + levelOf[baseOf(piles[column])], 0x21f0aaad);
    }
    const cost = this.weights.familiar * this.doublingsOf(hash);
    if (source >= piles.length) return cost;
    const uncovered = (homes << 15) | (source << 11) | shapeOf(piles[source]);
    return cost + this.weights.stale * this.doublingsOf(imul(hash + uncovered, 0x2545f491));
  }

  release(): void {
    if (this.counts) this.memory.giveBack(this.counts);
    this.counts = null;
  }

  private doublingsOf(hash: number): number {
    const counts = (this.counts ??= this.memory.take(1 << SLOT_BITS).fill(0));
    return 31 - clz32(++counts[hash >>> (32 - SLOT_BITS)]);
  }
}
