import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';
import { untilEnded } from '../until-ended.js';

export interface HintOptions extends CallOptions {
  /** Called with the hint each time that the server reports it unfinished. */
  onProgress?: (hint: Api.Hint) => void;
}

export class HintMethods extends MethodGroup {
  requestHint(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.http.post(path`games/${gameId}/hints`, {}, { ...options, query });
  }

  getHint(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.http.get(path`hints/${id}`, query, options);
  }

  /** Requests a hint and waits until its `status` is `done` or `failed`. A `signal` bounds the wait. */
  hint(gameId: string, { onProgress, ...options }: HintOptions = {}): Promise<Api.Hint> {
    return untilEnded(
      (query) => this.requestHint(gameId, query, options),
      (id, query) => this.getHint(id, query, options),
      { onProgress, signal: options.signal },
    );
  }
}
