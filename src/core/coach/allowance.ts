import type { Solution, Solver } from '../families/solver.js';
import type { Budget } from '../search/budget.js';

/** One budget, shared out among the many searches of a hint or a review. */
export class Allowance<Own> {
  private readonly deadline: number;
  private positionsLeft: number;

  constructor(
    private readonly solver: Solver<Own>,
    private readonly budget: Budget,
  ) {
    this.deadline = this.now() + (budget.milliseconds ?? Infinity);
    this.positionsLeft = budget.positions ?? Infinity;
  }

  isSpent(): boolean {
    return this.positionsLeft <= 0 || this.timeLeft() <= 0 || this.budget.shouldStop?.() === true;
  }

  /** Searches with at most `share` of what is left. */
  solve(state: Own, share: number, { quick }: { quick: boolean }): Solution {
    const solution = this.solver.solve(state, {
      ...this.budget,
      milliseconds: this.timeLeft() * share,
      positions: Math.ceil(Math.max(0, this.positionsLeft) * share),
      quick,
    });
    this.positionsLeft -= solution.positions;
    return solution;
  }

  /** For work that is no search: says when `share` of the time now left has gone. */
  timer(share: number): () => boolean {
    const end = this.now() + this.timeLeft() * share;
    return () => this.now() >= end || this.budget.shouldStop?.() === true;
  }

  private now(): number {
    return this.budget.now?.() ?? performance.now();
  }

  private timeLeft(): number {
    return Math.max(0, this.deadline - this.now());
  }
}
