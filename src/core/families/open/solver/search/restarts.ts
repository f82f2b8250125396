import type { Hop } from '../codes.js';
import { seededRandom } from '../../../../search/random.js';
import type { Progress, Search } from '../../../../search/search.js';
import { jittered, type Weights } from './weights.js';

/** Each try gets this many times the positions of the one before. */
const GROWTH = 1.15;
/** Each weight of a try is up to three times larger or smaller than the tuned one. */
const SPREAD = 2;

/**
 * Starts a search again and again, each time with other weights. A search that is slow to win has usually made a bad
 * move early, and a fresh one that avoids it wins sooner than the first finds its way back.
 */
export class Restarts implements Search<Hop[]> {
  private readonly random = seededRandom(1);
  private current: Search<Hop[]>;
  private earlierPositions = 0;

  /** `allowed` is the number of positions for the first try. */
  constructor(
    private readonly startSearch: (weights: Weights) => Search<Hop[]>,
    private readonly weights: Weights,
    private allowed: number,
  ) {
    this.current = this.startTry();
  }

  get provesWins(): boolean {
    return this.current.provesWins;
  }

  get provesLosses(): boolean {
    return this.current.provesLosses;
  }

  get positions(): number {
    return this.earlierPositions + this.current.positions;
  }

  advance(positions: number): Progress {
    if (this.current.positions >= this.allowed) {
      this.earlierPositions += this.current.positions;
      this.allowed *= GROWTH;
      this.current.release();
      this.current = this.startTry();
    }
    return this.current.advance(positions);
  }

  line(): Hop[] {
    return this.current.line();
  }

  release(): void {
    this.current.release();
  }

  private startTry(): Search<Hop[]> {
    return this.startSearch(jittered(this.weights, this.random, SPREAD));
  }
}
