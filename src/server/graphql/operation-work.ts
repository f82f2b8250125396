import type { Pacing } from '../../platform/api/batch.js';
import { SECOND } from '../../platform/clock.js';
import { type ApiError, invalidRequest, unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import type { Lane, LaneUser } from '../lane.js';

/** An operation runs this many resolvers with no wait, which is all that most have. */
const FREE_RESOLVERS = 3;
/** And it builds this many values of lists with no wait: a few games with their moves. */
const FREE_VALUES = 1000;
const VALUES_PER_TURN = 5000;
/** No resolver starts after this long. It leaves time for the fields of a job that was awaited for the longest `wait`. */
const LATEST_START_SECONDS = LIMITS.waitSeconds + 5;

/**
 * What one operation, or one event of a subscription, has used so far. Work past a small allowance takes turns
 * in its address's lane.
 */
export class OperationWork implements Pacing, LaneUser {
  readonly startedAt = performance.now();
  private freeResolvers: number;
  private endCurrentTurn?: () => void;
  private values = 0;
  private building: { turn?: Promise<void>; room: number } = { room: FREE_VALUES };
  private refusal?: ApiError;

  /** An event gets no free resolvers, since one move can wake a hundred subscriptions. */
  constructor(
    private readonly findLane: () => Lane,
    readonly isEvent = false,
  ) {
    this.freeResolvers = isEvent ? 0 : FREE_RESOLVERS;
  }

  get secondsElapsed(): number {
    return (performance.now() - this.startedAt) / SECOND;
  }

  forNextEvent(): OperationWork {
    return new OperationWork(this.findLane, true);
  }

  run<Result>(work: () => Result | Promise<Result>): Result | Promise<Result> {
    if (!this.refusal && this.freeResolvers-- > 0) return work();
    return this.takeTurn().then(async (end) => {
      this.endCurrentTurn = end;
      try {
        return await work();
      } finally {
        end();
      }
    });
  }

  endTurn(): void {
    this.endCurrentTurn?.();
  }

  /** A turn that covers what the caller computes next, until that waits for I/O. */
  async turnToCompute(): Promise<void> {
    // A tick that is scheduled from a promise job runs once all promise jobs have.
    process.nextTick(await this.takeTurn());
  }

  /**
   * Past the limit, returns the refusal as a promise. If a resolver threw it, graphql would abandon the promises of
   * the list's earlier items, and their rejections would end the process.
   */
  count(values: number): Promise<never> | undefined {
    this.values += values;
    if (this.values <= LIMITS.graphql.values) return undefined;
    const limit = `The answer would hold over ${LIMITS.graphql.values} values. Ask for fewer items or fields`;
    return Promise.reject((this.refusal ??= invalidRequest('query', limit)));
  }

  /** Counts values before they are built, and returns what to wait for first: nothing while they are free. */
  reserve(values: number): Promise<void> | undefined {
    const refusal = this.count(values);
    if (refusal) return refusal;
    if (values > this.building.room) this.building = { turn: this.turnToCompute(), room: VALUES_PER_TURN };
    this.building.room = Math.max(0, this.building.room - values);
    return this.building.turn;
  }

  /** Once an operation has been refused anything, it does no more. */
  private async takeTurn(): Promise<() => void> {
    const end = await this.findLane()
      .takeTurn(this)
      .catch((error: ApiError) => Promise.reject((this.refusal ??= error)));
    if (!this.isEvent && this.secondsElapsed > LATEST_START_SECONDS)
      this.refusal ??= unavailable('The operation ran out of time. Split it into smaller ones.');
    if (!this.refusal) return end;
    end();
    throw this.refusal;
  }
}
