import type { Homes } from '../codes.js';
import type { Memory } from '../../../../search/memory.js';
import type { Weights } from './weights.js';

const { clz32, imul } = Math;

const SLOT_BITS = 14;

/**
 * Charges a search for positions like those that it has seen, which lifts it out of a dead end. Each method counts a
 * position just reached, and returns its cost.
 */
export class Familiarity {
  /** By hash. Sharing a slot only blurs a count. */
  private counts: Int32Array | null = null;

  constructor(
    private readonly weights: Weights,
    private readonly memory: Memory,
  ) {}

  ofFixedCards(fixedHash: number): number {
    return this.weights.familiar * this.doublingsOf(fixedHash);
  }

  ofCrowd(fixedHash: number, homes: Homes): number {
    return this.weights.crowding * this.doublingsOf(imul(fixedHash + homes + 1, 0x2545f491));
  }

  /** `uncovered` is the shape that the move left of pile `source`. */
  ofUncovering(fixedHash: number, homes: Homes, source: number, uncovered: number): number {
    if (this.weights.stale === 0) return 0;
    const place = (homes << 16) | (source << 11) | uncovered;
    return this.weights.stale * this.doublingsOf(imul(fixedHash + place, 0x2545f491));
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
