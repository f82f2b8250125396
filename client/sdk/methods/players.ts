import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class PlayerMethods extends MethodGroup {
  createPlayer(input: Api.PlayerInput = {}, options?: CallOptions): Promise<Api.Session> {
    return this.http.post('players', input, options);
  }

  register(input: Api.RegistrationInput, options?: CallOptions): Promise<Api.Session> {
    return this.http.post('auth/register', input, { ...options, once: true });
  }

  login(input: Api.LoginInput, options?: CallOptions): Promise<Api.Session> {
    return this.http.post('auth/login', input, options);
  }

  logout(options?: CallOptions): Promise<void> {
    return this.http.post('auth/logout', {}, { ...options, once: true });
  }

  changePassword(input: Api.PasswordChangeInput, options?: CallOptions): Promise<void> {
    return this.http.post('auth/password', input, options);
  }

  listPlayers(query: Api.PlayersQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Player>> {
    return this.http.get('players', query, options);
  }

  exportPlayer(id = 'me', options?: CallOptions): Promise<Api.PlayerExport> {
    return this.http.get(path`players/${id}/export`, {}, options);
  }

  getPlayer(id = 'me', options?: CallOptions): Promise<Api.Player> {
    return this.http.get(path`players/${id}`, {}, options);
  }

  updatePlayer(id: string, input: Api.PlayerUpdateInput, options?: CallOptions): Promise<Api.Player> {
    return this.http.patch(path`players/${id}`, input, options);
  }

  deletePlayer(id: string, options?: CallOptions): Promise<void> {
    return this.http.delete(path`players/${id}`, undefined, { ...options, once: true });
  }

  getStats(playerId = 'me', options?: CallOptions): Promise<Api.Page<Api.VariantStats>> {
    return this.http.get(path`players/${playerId}/stats`, {}, options);
  }
}
