import { setImmediate as nextLoop, setTimeout as sleep } from 'node:timers/promises';

/** A paced lane is busy for at most this part of the time. */
const SHARE = 0.2;
/** Milliseconds of work that a lane which has been idle may do before it is paced. */
const BURST = 200;
/** A turn that lasts longer is waiting for something, such as a hint, and lets the next begin. */
const LONGEST_TURN = 500;

/** Runs work one turn at a time, in order. If paced, it pauses between turns in proportion to their length. */
export class Lane {
  /** The operations that have a turn waiting or running, not counting subscriptions. */
  readonly operations = new Set<object>();

  private lastTurn: Promise<void> = Promise.resolve();
  private pausedUntil = -Infinity;
  /** The operation that has had a turn in this tick of the event loop. */
  private running?: object;

  constructor(private readonly isPaced: boolean) {}

  /** Resolves when the turn begins, to the function that ends it. Calling that again does nothing. */
  takeTurn(operation: object): Promise<() => void> {
    return this.enqueue(operation, () => {});
  }

  /** A turn for computing: it covers what the caller does next, until that waits for I/O. Others' I/O comes after it. */
  async takeSlice(operation: object): Promise<void> {
    const end = await this.enqueue(operation, nextLoop);
    // A tick that is scheduled from a promise job runs once all promise jobs have.
    process.nextTick(end);
  }

  private async enqueue(operation: object, beforeNext: () => Promise<void> | void): Promise<() => void> {
    const previous = this.lastTurn;
    let finish!: () => void;
    const finished = new Promise<void>((resolve) => (finish = resolve));
    this.lastTurn = finished.then(beforeNext);

    await previous;
    // An operation's turns within one tick are not parted, because they may be adding keys to one batch.
    if (this.running !== operation) {
      const pause = this.pausedUntil - performance.now();
      if (pause > 0) await sleep(pause);
      this.running = operation;
      process.nextTick(() => (this.running = undefined));
    }

    const start = performance.now();
    let hasEnded = false;
    const end = (): void => {
      if (hasEnded) return;
      hasEnded = true;
      clearTimeout(expiry);
      if (this.isPaced) this.charge(start);
      finish();
    };
    const expiry = setTimeout(end, LONGEST_TURN);
    return end;
  }

  private charge(start: number): void {
    const earliest = Math.max(this.pausedUntil, start - BURST / SHARE);
    this.pausedUntil = earliest + (performance.now() - start) / SHARE;
  }
}
