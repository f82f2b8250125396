import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class ChallengeMethods extends MethodGroup {
  createChallenge(input: Api.ChallengeInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.http.post('challenges', input, options);
  }

  listChallenges(query: Api.ChallengesQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Challenge>> {
    return this.http.get('challenges', query, options);
  }

  getChallenge(id: string, options?: CallOptions): Promise<Api.Challenge> {
    return this.http.get(path`challenges/${id}`, {}, options);
  }

  updateChallenge(
    id: string,
    input: Api.ChallengeUpdateInput,
    options?: CallOptions,
  ): Promise<Api.Challenge> {
    return this.http.patch(path`challenges/${id}`, input, options);
  }

  deleteChallenge(id: string, options?: CallOptions): Promise<void> {
    return this.http.delete(path`challenges/${id}`, undefined, options);
  }

  addEntrants(id: string, input: Api.EntrantsInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.http.post(path`challenges/${id}/entrants`, input, options);
  }

  removeEntrants(id: string, input: Api.EntrantsInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.http.delete(path`challenges/${id}/entrants`, input, options);
  }

  playRound(
    id: string,
    number: number,
    input: Api.RoundGameInput = {},
    options?: CallOptions,
  ): Promise<Api.Game> {
    return this.http.post(path`challenges/${id}/rounds/${number}/games`, input, options);
  }

  getChallengeLeaderboard(
    id: string,
    query: Api.ChallengeLeaderboardQuery = {},
    options?: CallOptions,
  ): Promise<Api.Standings> {
    return this.http.get(path`challenges/${id}/leaderboard`, query, options);
  }
}
