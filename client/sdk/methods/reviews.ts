import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';
import { untilEnded } from '../until-ended.js';

export interface ReviewOptions extends CallOptions {
  /** Called with the review each time that the server reports it unfinished. */
  onProgress?: (review: Api.Review) => void;
}

export class ReviewMethods extends MethodGroup {
  requestReview(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Review> {
    return this.http.post(path`games/${gameId}/reviews`, {}, { ...options, query });
  }

  getReview(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Review> {
    return this.http.get(path`reviews/${id}`, query, options);
  }

  /** Requests a review and waits until its `status` is `done` or `failed`. A `signal` bounds the wait. */
  review(gameId: string, { onProgress, ...options }: ReviewOptions = {}): Promise<Api.Review> {
    return untilEnded(
      (query) => this.requestReview(gameId, query, options),
      (id, query) => this.getReview(id, query, options),
      { onProgress, signal: options.signal },
    );
  }
}
