import type { Budget } from './budget.js';
import { Memory, OutOfMemory } from './memory.js';
import type { Progress, Search } from './search.js';

const DEFAULT_MEGABYTES = 512;
/** Positions between two looks at the clock: a millisecond or two. */
const POLL_EVERY = 2000;

/** Keeps count of what one call has spent. */
export class Meter {
  positions = 0;

  private constructor(
    readonly memory: Memory,
    private readonly maxPositions: number,
    private readonly deadline: number,
    private readonly now: () => number,
    private readonly shouldStop?: () => boolean,
    private readonly whole?: Meter,
  ) {}

  static start({
    positions,
    milliseconds,
    megabytes,
    shouldStop,
    now = () => performance.now(),
  }: Budget): Meter {
    const memory = new Memory(megabytes ?? DEFAULT_MEGABYTES);
    return new Meter(memory, positions ?? Infinity, now() + (milliseconds ?? Infinity), now, shouldStop);
  }

  /** A meter for one part of the work: at most `share` of what is left, and at most `positions`. */
  part(share: number, positions = Infinity): Meter {
    const now = this.now();
    const allowed = Math.min(positions, Math.ceil(this.positionsLeft * share));
    return new Meter(
      this.memory,
      allowed,
      now + (this.deadline - now) * share,
      this.now,
      this.shouldStop,
      this,
    );
  }

  get positionsLeft(): number {
    return this.maxPositions - this.positions;
  }

  isSpent(): boolean {
    return this.positionsLeft <= 0 || this.now() >= this.deadline || this.shouldStop?.() === true;
  }

  /** Advances a search by about this many positions, unless the budget or the memory runs out first. */
  run(search: Search, positions: number): Progress | 'spent' | 'full' {
    const pauseAt = search.positions + positions;
    for (;;) {
      const before = search.positions;
      try {
        const progress = search.advance(Math.min(pauseAt - before, this.positionsLeft, POLL_EVERY));
        if (progress !== 'searching') return progress;
      } catch (error) {
        if (error instanceof OutOfMemory) return 'full';
        throw error;
      } finally {
        this.spend(search.positions - before);
      }
      if (this.isSpent()) return 'spent';
      if (search.positions >= pauseAt) return 'searching';
    }
  }

  spend(positions: number): void {
    this.positions += positions;
    this.whole?.spend(positions);
  }
}
