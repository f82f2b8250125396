import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class DailyMethods extends MethodGroup {
  getDaily(variant: Api.VariantId, query: Api.DailyQuery = {}, options?: CallOptions): Promise<Api.Daily> {
    return this.http.get(path`daily/${variant}`, query, options);
  }

  playDaily(
    variant: Api.VariantId,
    input: Api.DailyGameInput = {},
    options?: CallOptions,
  ): Promise<Api.Game> {
    return this.http.post(path`daily/${variant}/games`, input, options);
  }

  getLeaderboard(
    variant: Api.VariantId,
    query: Api.LeaderboardQuery = {},
    options?: CallOptions,
  ): Promise<Api.Leaderboard> {
    return this.http.get(path`daily/${variant}/leaderboard`, query, options);
  }
}
