import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class GameMethods extends MethodGroup {
  createGame(input: Api.GameInput, options?: CallOptions): Promise<Api.Game> {
    return this.http.post('games', input, options);
  }

  getGame(id: string, options?: CallOptions): Promise<Api.Game> {
    return this.http.get(path`games/${id}`, {}, options);
  }

  listGames(query: Api.GamesQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Game>> {
    return this.http.get('games', query, options);
  }

  listMoves(
    gameId: string,
    query: Api.PageQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.PlayedMove>> {
    return this.http.get(path`games/${gameId}/moves`, query, options);
  }

  updateGame(id: string, input: Api.GameUpdateInput, options?: CallOptions): Promise<Api.Game> {
    return this.http.patch(path`games/${id}`, input, options);
  }

  playMove(gameId: string, input: Api.MoveInput, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/moves`, input, options);
  }

  playMoves(gameId: string, input: Api.BatchInput, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/moves/batch`, input, options);
  }

  undo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/undo`, input, options);
  }

  redo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/redo`, input, options);
  }

  restart(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/restart`, input, options);
  }

  /** Needs a secret key. */
  voidGame(gameId: string, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/void`, {}, options);
  }

  /** Needs a secret key. */
  reinstateGame(gameId: string, options?: CallOptions): Promise<Api.Game> {
    return this.http.post(path`games/${gameId}/reinstate`, {}, options);
  }
}
