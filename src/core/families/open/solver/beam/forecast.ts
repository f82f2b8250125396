import { CODE_COUNT, type Hop, hopOf } from '../codes.js';
import type { Links } from '../line/links.js';
import { BeamScorer } from './scorer.js';
import type { BeamWeights } from './weights.js';

/** For how many positions a change is reused. */
const LIFETIME = 64;
const HOP_COUNT = hopOf(0, CODE_COUNT);

/**
 * The cost of the position that a move leads to, mostly without scoring it. Neighbours in a beam are much alike, so a
 * move changes the cost of one by about as much as it changed that of the last.
 */
export class Forecast {
  private readonly scorer: BeamScorer;
  private cost = 0;
  private visits = 0;

  // By hop: what it did when it was last scored, when that was, and in what circumstances.
  private readonly changes = new Int16Array(HOP_COUNT);
  private readonly scoredAt = new Int32Array(HOP_COUNT);
  private readonly contexts = new Int16Array(HOP_COUNT);

  constructor(
    private readonly links: Links,
    weights: BeamWeights,
  ) {
    this.scorer = new BeamScorer(links, weights);
  }

  /** Scores the position that `links` holds now, which the moves that follow start from. */
  visit(): number {
    this.visits++;
    return (this.cost = this.scorer.cost());
  }

  /** `context` is a number other than 0. A change is reused only under the same one. */
  costAfter(hop: Hop, context: number): number {
    if (this.contexts[hop] !== context || this.visits - this.scoredAt[hop] > LIFETIME) {
      const undo = this.links.play(hop);
      this.changes[hop] = this.scorer.cost() - this.cost;
      this.links.play(undo);
      this.contexts[hop] = context;
      this.scoredAt[hop] = this.visits;
    }
    return this.cost + this.changes[hop];
  }
}
