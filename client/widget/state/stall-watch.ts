import type { CastellanClient } from '../../sdk/index.js';
import { sleep } from '../../sdk/sleep.js';
import { isOutage } from '../../common/failure.js';

const PATIENCE_MS = 2000;

/** A long search and a stalled network look alike from here, so during a wait the server is asked something quick. */
export class StallWatch {
  isStalled = false;
  private wait: AbortController | null = null;

  constructor(
    /** Until there is a client, only quick things have been asked. */
    private readonly client: () => CastellanClient | undefined,
    private readonly changed: () => void,
  ) {}

  follow(isWaiting: boolean): void {
    if (isWaiting === (this.wait !== null)) return;
    this.wait?.abort();
    this.wait = isWaiting ? new AbortController() : null;
    this.isStalled = false;
    if (this.wait) void this.watch(this.wait.signal);
  }

  private async watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const isStalled = await sleep(PATIENCE_MS, signal)
        .then(() => this.client()?.getSite({ signal, retries: 0, timeoutMs: PATIENCE_MS }))
        .then((site) => !site, isOutage);
      if (signal.aborted || isStalled === this.isStalled) continue;
      this.isStalled = isStalled;
      this.changed();
    }
  }
}
