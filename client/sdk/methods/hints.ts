import { MethodGroup, path } from '../method-group.js';
import { sleep } from '../sleep.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export interface HintOptions extends CallOptions {
  /** Called with the hint each time that the server reports it unfinished. */
  onProgress?: (hint: Api.Hint) => void;
}

const LONG_POLL_SECONDS = 20;
/** A server that is shutting down ends polls at once; this keeps the loop from spinning. */
const SHORTEST_POLL_MS = 250;

export class HintMethods extends MethodGroup {
  requestHint(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.http.post(path`games/${gameId}/hints`, {}, { ...options, query });
  }

  getHint(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.http.get(path`hints/${id}`, query, options);
  }

  /** Requests a hint and waits until its `status` is `done` or `failed`. A `signal` bounds the wait. */
  async hint(gameId: string, { onProgress, ...options }: HintOptions = {}): Promise<Api.Hint> {
    const query = { wait: onProgress ? 1 : LONG_POLL_SECONDS };
    let hint = await this.requestHint(gameId, query, options);
    while (hint.status === 'queued' || hint.status === 'running') {
      onProgress?.(hint);
      await sleep(SHORTEST_POLL_MS, options.signal);
      hint = await this.getHint(hint.id, query, options);
    }
    return hint;
  }
}
