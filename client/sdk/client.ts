import { sleep } from './sleep.js';
import { type Call, type CallOptions, type ClientOptions, Transport } from './transport.js';
import type * as Api from './types.js';

export interface HintOptions extends CallOptions {
  /** Called with the hint each time that the server reports it unfinished. */
  onProgress?: (hint: Api.Hint) => void;
}

const LONG_POLL_SECONDS = 20;
/** A server that is shutting down ends polls at once; this keeps the loop from spinning. */
const SHORTEST_POLL_MS = 250;

/** A path whose values cannot reach into another route. */
function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  for (const value of values) {
    // Escaping leaves dots alone, and a URL reads them as steps along the path.
    if (/^\.{0,2}$/.test(String(value ?? ''))) throw new TypeError(`${JSON.stringify(value)} is not an id.`);
  }
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** Castellan's REST API, one method a route. A client acts for one site and player, and never changes. */
export class CastellanClient {
  readonly #options: ClientOptions;
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    this.#options = { ...options };
    this.#transport = new Transport(this.#options);
  }

  /** A client like this one that acts as the token's player. */
  withToken(token: string | undefined): CastellanClient {
    return new CastellanClient({ ...this.#options, token });
  }

  /** The server's time in epoch milliseconds, as learnt from its answers: for clocks and countdowns. */
  serverNow(): number {
    return Date.now() + this.#transport.clockOffsetMs;
  }

  getSite(options?: CallOptions): Promise<Api.Site> {
    return this.#get('site', {}, options);
  }

  listVariants(options?: CallOptions): Promise<Api.Page<Api.Variant>> {
    return this.#get('variants', {}, options);
  }

  createPlayer(input: Api.PlayerInput = {}, options?: CallOptions): Promise<Api.Session> {
    return this.#post('players', input, options);
  }

  register(input: Api.RegistrationInput, options?: CallOptions): Promise<Api.Session> {
    return this.#post('auth/register', input, { ...options, once: true });
  }

  login(input: Api.LoginInput, options?: CallOptions): Promise<Api.Session> {
    return this.#post('auth/login', input, options);
  }

  logout(options?: CallOptions): Promise<void> {
    return this.#post('auth/logout', {}, { ...options, once: true });
  }

  getPlayer(id = 'me', options?: CallOptions): Promise<Api.Player> {
    return this.#get(path`players/${id}`, {}, options);
  }

  updatePlayer(id: string, input: Api.PlayerUpdateInput, options?: CallOptions): Promise<Api.Player> {
    return this.#transport.send({ ...options, method: 'PATCH', path: path`players/${id}`, body: input });
  }

  deletePlayer(id: string, options?: CallOptions): Promise<void> {
    return this.#transport.send({ ...options, method: 'DELETE', path: path`players/${id}`, once: true });
  }

  getStats(playerId = 'me', options?: CallOptions): Promise<Api.Page<Api.VariantStats>> {
    return this.#get(path`players/${playerId}/stats`, {}, options);
  }

  createDeal(input: Api.DealInput, options?: CallOptions): Promise<Api.Deal> {
    return this.#post('deals', input, options);
  }

  getDeal(id: string, options?: CallOptions): Promise<Api.Deal> {
    return this.#get(path`deals/${id}`, {}, options);
  }

  getNumberedDeal(variant: Api.VariantId, number: number, options?: CallOptions): Promise<Api.Deal> {
    return this.#get(path`variants/${variant}/deals/${number}`, {}, options);
  }

  listDeals(query: Api.DealsQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Deal>> {
    return this.#get('deals', query, options);
  }

  getBoardText(dealId: string, options?: CallOptions): Promise<string> {
    return this.#get(path`deals/${dealId}/board.txt`, {}, { ...options, text: true });
  }

  getBoardSvg(dealId: string, options?: CallOptions): Promise<string> {
    return this.#get(path`deals/${dealId}/board.svg`, {}, { ...options, text: true });
  }

  analyseDeal(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.#post(path`deals/${dealId}/analysis`, {}, { ...options, query });
  }

  getAnalysis(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.#get(path`deals/${dealId}/analysis`, query, options);
  }

  getSolution(dealId: string, options?: CallOptions): Promise<Api.Solution> {
    return this.#get(path`deals/${dealId}/solution`, {}, options);
  }

  createGame(input: Api.GameInput, options?: CallOptions): Promise<Api.Game> {
    return this.#post('games', input, options);
  }

  getGame(id: string, options?: CallOptions): Promise<Api.Game> {
    return this.#get(path`games/${id}`, {}, options);
  }

  listGames(query: Api.GamesQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Game>> {
    return this.#get('games', query, options);
  }

  listMoves(
    gameId: string,
    query: Api.PageQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.PlayedMove>> {
    return this.#get(path`games/${gameId}/moves`, query, options);
  }

  updateGame(id: string, input: Api.GameUpdateInput, options?: CallOptions): Promise<Api.Game> {
    return this.#transport.send({ ...options, method: 'PATCH', path: path`games/${id}`, body: input });
  }

  playMove(gameId: string, input: Api.MoveInput, options?: CallOptions): Promise<Api.Game> {
    return this.#post(path`games/${gameId}/moves`, input, options);
  }

  playMoves(gameId: string, input: Api.BatchInput, options?: CallOptions): Promise<Api.Game> {
    return this.#post(path`games/${gameId}/moves/batch`, input, options);
  }

  undo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#post(path`games/${gameId}/undo`, input, options);
  }

  redo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#post(path`games/${gameId}/redo`, input, options);
  }

  restart(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#post(path`games/${gameId}/restart`, input, options);
  }

  requestHint(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.#post(path`games/${gameId}/hints`, {}, { ...options, query });
  }

  getHint(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.#get(path`hints/${id}`, query, options);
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

  getDaily(variant: Api.VariantId, query: Api.DailyQuery = {}, options?: CallOptions): Promise<Api.Daily> {
    return this.#get(path`daily/${variant}`, query, options);
  }

  playDaily(
    variant: Api.VariantId,
    input: Api.DailyGameInput = {},
    options?: CallOptions,
  ): Promise<Api.Game> {
    return this.#post(path`daily/${variant}/games`, input, options);
  }

  getLeaderboard(
    variant: Api.VariantId,
    query: Api.LeaderboardQuery = {},
    options?: CallOptions,
  ): Promise<Api.Leaderboard> {
    return this.#get(path`daily/${variant}/leaderboard`, query, options);
  }

  #get<Answer>(path: string, query: Call['query'], options?: Partial<Call>): Promise<Answer> {
    return this.#transport.send({ ...options, method: 'GET', path, query });
  }

  #post<Answer>(path: string, body: object, options?: Partial<Call>): Promise<Answer> {
    return this.#transport.send({ ...options, method: 'POST', path, body });
  }
}
