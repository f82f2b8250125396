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

  getDailyStandings(
    variant: Api.VariantId,
    query: Api.DailyStandingsQuery = {},
    options?: CallOptions,
  ): Promise<Api.Standings> {
    return this.http.get(path`daily/${variant}/standings`, query, options);
  }

  scheduleDaily(
    variant: Api.VariantId,
    date: string,
    input: Api.ScheduleInput = {},
    options?: CallOptions,
  ): Promise<Api.Daily> {
    return this.http.put(path`daily/${variant}/schedule/${date}`, input, options);
  }

  unscheduleDaily(variant: Api.VariantId, date: string, options?: CallOptions): Promise<void> {
    return this.http.delete(path`daily/${variant}/schedule/${date}`, undefined, options);
  }

  getDailySchedule(
    variant: Api.VariantId,
    query: Api.DailyScheduleQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.Daily>> {
    return this.http.get(path`daily/${variant}/schedule`, query, options);
  }
}
