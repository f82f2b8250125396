import { setImmediate as nextLoop, setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { networkOf } from '../modules/access/rates.js';
import { ApiError } from '../platform/errors/api-error.js';
import { LIMITS } from '../platform/limits.js';

/** A paced lane is busy for at most this part of the time. */
const SHARE = 0.2;
/** Milliseconds of work that a lane which has been idle may do before it is paced. */
const BURST = 200;
/** A turn that lasts longer is waiting for something, such as a hint, and lets the next begin. */
const LONGEST_TURN = 500;
const REMEMBERED_ADDRESSES = 10_000;

export interface LaneUser {
  readonly startedAt: number;
}

interface Waiter {
  operation: LaneUser;
  isSlice: boolean;
  begin: (end: () => void) => void;
}

/**
 * Runs work one turn at a time. The oldest operation goes first, so that only one large answer is being built
 * at any moment. If paced, it pauses between turns in proportion to their length.
 */
export class Lane {
  /** The operations that have a turn waiting, not counting subscriptions. */
  private readonly operations = new Set<LaneUser>();

  private readonly waiters: Waiter[] = [];
  private isServing = false;
  private pausedUntil = -Infinity;
  /** The operation that has had a turn in this tick of the event loop. */
  private running?: LaneUser;

  constructor(private readonly isPaced: boolean) {}

  /** Counts `operation` among those that wait, or refuses it if the lane is full. */
  join(operation: LaneUser): void {
    const { largeOperations } = LIMITS.graphql;
    if (!this.operations.has(operation) && this.operations.size >= largeOperations) {
      const detail = `An address has at most ${largeOperations} large requests waiting.`;
      throw new ApiError('RATE_LIMITED', detail, { retryAfter: 1 });
    }
    this.operations.add(operation);
  }

  leave(operation: LaneUser): void {
    this.operations.delete(operation);
  }

  /** Resolves when the turn begins, to the function that ends it. Calling that again does nothing. */
  takeTurn(operation: LaneUser): Promise<() => void> {
    return this.enqueue(operation, false);
  }

  /** A turn for computing: it covers what the caller does next, until that waits for I/O. Others' I/O comes after it. */
  async takeSlice(operation: LaneUser): Promise<void> {
    // A tick that is scheduled from a promise job runs once all promise jobs have.
    process.nextTick(await this.enqueue(operation, true));
  }

  private enqueue(operation: LaneUser, isSlice: boolean): Promise<() => void> {
    return new Promise((begin) => {
      const last = this.waiters.findLastIndex((waiter) => waiter.operation.startedAt <= operation.startedAt);
      this.waiters.splice(last + 1, 0, { operation, isSlice, begin });
      if (!this.isServing) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    this.isServing = true;
    while (this.waiters.length > 0) {
      // An operation's turns within one tick are not parted, because they may be adding keys to one batch.
      const pause = this.waiters[0].operation === this.running ? 0 : this.pausedUntil - performance.now();
      if (pause > 0) await sleep(pause);
      const waiter = this.waiters.shift()!;
      await this.giveTurn(waiter);
      if (waiter.isSlice) await nextLoop();
    }
    this.isServing = false;
  }

  private async giveTurn({ operation, begin }: Waiter): Promise<void> {
    // As in `takeSlice`, the tick has to be scheduled from a promise job.
    if (!this.running) queueMicrotask(() => process.nextTick(() => (this.running = undefined)));
    this.running = operation;

    const start = performance.now();
    let expiry: NodeJS.Timeout | undefined;
    await new Promise<void>((end) => {
      expiry = setTimeout(end, LONGEST_TURN);
      begin(end);
    });
    clearTimeout(expiry);
    if (!this.isPaced) return;
    const earliest = Math.max(this.pausedUntil, start - BURST / SHARE);
    this.pausedUntil = earliest + (performance.now() - start) / SHARE;
  }
}

/** Lanes go by address and not by player, because a new guest costs nothing. */
export class PacedLanes {
  private readonly lanes = new LRUCache<string, Lane>({
    max: REMEMBERED_ADDRESSES,
    memoMethod: () => new Lane(true),
  });

  of(address: string): Lane {
    return this.lanes.memo(networkOf(address));
  }
}
