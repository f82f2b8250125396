import type { Turns } from '../../platform/api/batch.js';
import { SECOND } from '../../platform/clock.js';
import { type ApiError, invalidRequest, unavailable } from '../../platform/errors/api-error.js';
import { LIMITS } from '../../platform/limits.js';
import type { Lane } from '../lane.js';

/** An operation runs this many resolvers at once and with no wait, which is all that most have. */
const FREE_RESOLVERS = 3;
/** And it builds this many values of lists with no wait: a few games with their boards. */
const FREE_VALUES = 1000;
/** The values that one turn builds. */
const SLICE_VALUES = 5000;
/** No resolver starts after this long. It leaves time for the fields of a job that was awaited for the longest `wait`. */
const LATEST_START_SECONDS = LIMITS.waitSeconds + 5;

/**
 * What one operation, or one event of a subscription, has used so far. Work past a small allowance takes turns
 * in a lane that it shares with the other operations of its address.
 */
export class OperationWork implements Turns {
  readonly startedAt = performance.now();
  private readonly results = new Map<unknown, Map<string, Promise<unknown>>>();
  private freeResolvers: number;
  private turnsPending = 0;
  private endCurrentTurn?: () => void;
  private values = 0;
  private slice: { ready?: Promise<void>; room: number } = { room: FREE_VALUES };
  private refusal?: ApiError;

  /** An event gets no free resolvers, since one move can wake a hundred subscriptions, and waits however long its turn takes. */
  constructor(
    private readonly lane: Lane,
    private readonly kind: 'request' | 'event' = 'request',
  ) {
    this.freeResolvers = kind === 'request' ? FREE_RESOLVERS : 0;
  }

  get secondsElapsed(): number {
    return (performance.now() - this.startedAt) / SECOND;
  }

  forNextEvent(): OperationWork {
    return new OperationWork(this.lane, 'event');
  }

  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (this.freeResolvers-- > 0) return work();
    const end = await this.inLane(() => this.lane.takeTurn(this));
    this.endCurrentTurn = end;
    try {
      this.assertWanted();
      return await work();
    } finally {
      end();
    }
  }

  leave(): void {
    this.endCurrentTurn?.();
  }

  /** Aliases that ask the same of the same parent share one result. */
  once(parent: unknown, call: string, work: () => Promise<unknown>): Promise<unknown> {
    const results = this.results.get(parent) ?? new Map<string, Promise<unknown>>();
    if (!results.has(call)) this.results.set(parent, results.set(call, work()));
    return results.get(call)!;
  }

  awaitSlice(): Promise<void> {
    return this.inLane(() => this.lane.takeSlice(this));
  }

  /** Counts the values of a list before they are built. Returns the list, or a promise of it if it has to wait. */
  admitList(list: unknown[], valuesPerItem: number): unknown[] | Promise<unknown[]> {
    const values = list.flat().length * valuesPerItem;
    this.values += values;
    if (this.values > LIMITS.graphql.values) {
      const limit = `The answer would hold over ${LIMITS.graphql.values} values. Ask for fewer items or fields`;
      throw (this.refusal ??= invalidRequest('query', limit));
    }
    // Or the first items' resolvers would run a tick before the others, and make a batch of their own.
    if (list.length > 1) this.freeResolvers = 0;
    const ready = this.reserveInSlice(values);
    if (!ready) return list;
    return ready.then(() => {
      this.assertWanted();
      // A page stays whole, so that the fields of its items can be loaded in one batch.
      if (values <= SLICE_VALUES || list.length <= LIMITS.pageSize.most) return list;
      return list.map((item) => this.reserveInSlice(valuesPerItem)!.then(() => item));
    });
  }

  /** Returns what to wait for before building that many values: nothing while they are free. */
  private reserveInSlice(values: number): Promise<void> | undefined {
    if (values > this.slice.room) this.slice = { ready: this.awaitSlice(), room: SLICE_VALUES };
    this.slice.room -= values;
    return this.slice.ready;
  }

  private async inLane<Turn>(take: () => Promise<Turn>): Promise<Turn> {
    if (this.kind === 'event') return take();
    try {
      this.lane.join(this);
    } catch (error) {
      throw (this.refusal ??= error as ApiError);
    }
    this.turnsPending++;
    const turn = await take();
    if (--this.turnsPending === 0) this.lane.leave(this);
    return turn;
  }

  private assertWanted(): void {
    if (this.kind === 'request' && this.secondsElapsed > LATEST_START_SECONDS) {
      this.refusal ??= unavailable('The operation ran out of time. Split it into smaller ones.');
    }
    if (this.refusal) throw this.refusal;
  }
}
