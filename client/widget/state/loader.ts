import type { CallOptions } from '../../sdk/index.js';
import { sleep } from '../../sdk/sleep.js';
import { newIdempotencyKey } from '../../sdk/transport.js';
import { isOutage } from '../../common/failure.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 20_000;

export type Work = (options: CallOptions) => Promise<unknown>;

export interface LoaderListener {
  changed(): void;
  /** `failures` counts from 1. The work will be tried again. */
  outage(error: unknown, failures: number): void;
  failed(error: unknown): void;
}

/** Runs one change of game at a time, and tries it again for as long as an outage lasts. */
export class Loader {
  /** What is being done, in a player's words. Null when nothing is. */
  doing: string | null = null;
  isInOutage = false;
  private running = new AbortController();
  private pause = new AbortController();

  constructor(
    private readonly lifetime: AbortSignal,
    private readonly listener: LoaderListener,
  ) {
    addEventListener('online', () => this.retryNow(), { signal: lifetime });
  }

  async run(doing: string, work: Work): Promise<void> {
    if (this.doing !== null) return;
    this.doing = doing;
    this.running = new AbortController();
    const signal = AbortSignal.any([this.lifetime, this.running.signal]);
    this.listener.changed();
    try {
      await this.persist(work, signal);
      this.finish();
    } catch (error) {
      this.finish();
      if (!signal.aborted) this.listener.failed(error);
    }
  }

  retryNow(): void {
    this.pause.abort();
  }

  cancel(): void {
    this.running.abort();
  }

  private async persist(work: Work, signal: AbortSignal): Promise<unknown> {
    const onRetry = (): void => {
      this.isInOutage = true;
      this.listener.changed();
    };
    // One key for every attempt, so that a lost answer deals no second game.
    const options = { signal, onRetry, idempotencyKey: newIdempotencyKey() };
    for (let failures = 1; ; failures++) {
      try {
        return await work(options);
      } catch (error) {
        if (signal.aborted || !isOutage(error)) throw error;
        this.listener.outage(error, failures);
        onRetry();
      }
      this.pause = new AbortController();
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
      await sleep(pauseMs, AbortSignal.any([signal, this.pause.signal])).catch(() => signal.throwIfAborted());
    }
  }

  private finish(): void {
    this.doing = null;
    this.isInOutage = false;
    this.listener.changed();
  }
}
