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
  /** It is never refused, and does not count towards a full lane. */
  readonly isEvent?: boolean;
}

type EndTurn = () => void;

/**
 * The cap on one address's heavy work: it runs a turn at a time, with pauses in proportion to the turns' lengths.
 * The oldest request goes first, so that only one large answer is being built at any moment.
 */
export class Lane {
  private readonly waiters: { user: LaneUser; begin: (end: EndTurn) => void }[] = [];
  private isServing = false;
  private pausedUntil = -Infinity;

  constructor(private readonly isPaced: boolean) {}

  /** Resolves when the turn begins, to the function that ends it. Calling that again does nothing. */
  takeTurn(user: LaneUser): Promise<EndTurn> {
    return new Promise((begin) => {
      if (!user.isEvent) this.refuseIfFull(user);
      const last = this.waiters.findLastIndex((waiter) => waiter.user.startedAt <= user.startedAt);
      this.waiters.splice(last + 1, 0, { user, begin });
      if (!this.isServing) void this.serve();
    });
  }

  private refuseIfFull(newcomer: LaneUser): void {
    const requests = new Set(this.waiters.map(({ user }) => user).filter(({ isEvent }) => !isEvent));
    if (requests.add(newcomer).size <= LIMITS.largeRequests) return;
    const detail = `An address has at most ${LIMITS.largeRequests} large requests waiting.`;
    throw new ApiError('RATE_LIMITED', detail, { retryAfter: 1 });
  }

  private async serve(): Promise<void> {
    this.isServing = true;
    while (this.waiters.length > 0) {
      const pause = this.isPaced ? this.pausedUntil - performance.now() : 0;
      await (pause > 0 ? sleep(pause) : nextLoop());
      const start = performance.now();
      let expiry: NodeJS.Timeout | undefined;
      await new Promise<void>((end) => {
        expiry = setTimeout(end, LONGEST_TURN);
        this.waiters.shift()!.begin(end);
      });
      clearTimeout(expiry);
      const earliest = Math.max(this.pausedUntil, start - BURST / SHARE);
      this.pausedUntil = earliest + (performance.now() - start) / SHARE;
    }
    this.isServing = false;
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
