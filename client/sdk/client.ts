import { path } from './path.js';
import { type CallOptions, type ClientOptions, Transport } from './transport.js';
import type * as Api from './types.js';
import { untilEnded } from './until-ended.js';

export interface HintOptions extends CallOptions {
  /** Called with the hint each time that the server reports it unfinished. */
  onProgress?: (hint: Api.Hint) => void;
}

export interface ReviewOptions extends CallOptions {
  /** Called with the review each time that the server reports it unfinished. */
  onProgress?: (review: Api.Review) => void;
}

export type VoidingOptions = CallOptions & Api.VoidingInput;

/** Castellan's REST API, one method a route. A client acts for one site and player, and never changes. */
export class CastellanClient {
  readonly #options: ClientOptions;
  readonly #http: Transport;

  constructor(options: ClientOptions) {
    this.#options = { ...options };
    this.#http = new Transport(this.#options);
  }

  /** A client like this one that acts as the token's player. */
  withToken(token: string | undefined): CastellanClient {
    return new CastellanClient({ ...this.#options, token });
  }

  /** The server's time in epoch milliseconds, as learnt from its answers: for clocks and countdowns. */
  serverNow(): number {
    return Date.now() + this.#http.clockOffsetMs;
  }

  listVariants(options?: CallOptions): Promise<Api.Page<Api.Variant>> {
    return this.#http.get('variants', {}, options);
  }

  createDeal(input: Api.DealInput, options?: CallOptions): Promise<Api.Deal> {
    return this.#http.post('deals', input, options);
  }

  getDeal(id: string, options?: CallOptions): Promise<Api.Deal> {
    return this.#http.get(path`deals/${id}`, {}, options);
  }

  getNumberedDeal(variant: Api.VariantId, number: number, options?: CallOptions): Promise<Api.Deal> {
    return this.#http.get(path`variants/${variant}/deals/${number}`, {}, options);
  }

  listDeals(query: Api.DealsQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Deal>> {
    return this.#http.get('deals', query, options);
  }

  getBoardText(dealId: string, options?: CallOptions): Promise<string> {
    return this.#http.get(path`deals/${dealId}/board.txt`, {}, { ...options, text: true });
  }

  getBoardSvg(
    dealId: string,
    { theme, lang, ...options }: CallOptions & Omit<Api.PictureQuery, 'key'> = {},
  ): Promise<string> {
    return this.#http.get(path`deals/${dealId}/board.svg`, { theme, lang }, { ...options, text: true });
  }

  analyseDeal(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.#http.post(path`deals/${dealId}/analysis`, {}, { ...options, query });
  }

  getAnalysis(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.#http.get(path`deals/${dealId}/analysis`, query, options);
  }

  getSolution(dealId: string, options?: CallOptions): Promise<Api.Solution> {
    return this.#http.get(path`deals/${dealId}/solution`, {}, options);
  }

  getSolutionText(
    dealId: string,
    { notation, lang, ...options }: CallOptions & Api.AnswerQuery = {},
  ): Promise<string> {
    return this.#http.get(path`deals/${dealId}/solution.txt`, { notation, lang }, { ...options, text: true });
  }

  createGame(input: Api.GameInput, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post('games', input, options);
  }

  /** Needs a secret key, or a restricted one that may read the deal's solution. */
  createTrial(input: Api.TrialInput, options?: CallOptions): Promise<Api.Trial> {
    return this.#http.post('trials', input, options);
  }

  getGame(id: string, options?: CallOptions): Promise<Api.Game> {
    return this.#http.get(path`games/${id}`, {}, options);
  }

  listGames(query: Api.GamesQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Game>> {
    return this.#http.get('games', query, options);
  }

  listMoves(
    gameId: string,
    query: Api.PageQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.PlayedMove>> {
    return this.#http.get(path`games/${gameId}/moves`, query, options);
  }

  updateGame(id: string, input: Api.GameUpdateInput, options?: CallOptions): Promise<Api.Game> {
    return this.#http.patch(path`games/${id}`, input, options);
  }

  playMove(gameId: string, input: Api.MoveInput, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/moves`, input, options);
  }

  playMoves(gameId: string, input: Api.BatchInput, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/moves/batch`, input, options);
  }

  undo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/undo`, input, options);
  }

  redo(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/redo`, input, options);
  }

  restart(gameId: string, input: Api.StepsInput = {}, options?: CallOptions): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/restart`, input, options);
  }

  voidGame(gameId: string, { reason, ...options }: VoidingOptions = {}): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/void`, { reason }, options);
  }

  reinstateGame(gameId: string, { reason, ...options }: VoidingOptions = {}): Promise<Api.Game> {
    return this.#http.post(path`games/${gameId}/reinstate`, { reason }, options);
  }

  requestHint(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.#http.post(path`games/${gameId}/hints`, {}, { ...options, query });
  }

  getHint(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Hint> {
    return this.#http.get(path`hints/${id}`, query, options);
  }

  /** Requests a hint and waits until its `status` is `done` or `failed`. A `signal` bounds the wait. */
  hint(gameId: string, { onProgress, ...options }: HintOptions = {}): Promise<Api.Hint> {
    return untilEnded(
      (query) => this.requestHint(gameId, query, options),
      (id, query) => this.getHint(id, query, options),
      { onProgress, signal: options.signal },
    );
  }

  requestReview(gameId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Review> {
    return this.#http.post(path`games/${gameId}/reviews`, {}, { ...options, query });
  }

  getReview(id: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Review> {
    return this.#http.get(path`reviews/${id}`, query, options);
  }

  /** Requests a review and waits until its `status` is `done` or `failed`. A `signal` bounds the wait. */
  review(gameId: string, { onProgress, ...options }: ReviewOptions = {}): Promise<Api.Review> {
    return untilEnded(
      (query) => this.requestReview(gameId, query, options),
      (id, query) => this.getReview(id, query, options),
      { onProgress, signal: options.signal },
    );
  }

  createPlayer(input: Api.PlayerInput = {}, options?: CallOptions): Promise<Api.Session> {
    return this.#http.post('players', input, options);
  }

  register(input: Api.RegistrationInput, options?: CallOptions): Promise<Api.Session> {
    return this.#http.post('auth/register', input, { ...options, once: true });
  }

  login(input: Api.LoginInput, options?: CallOptions): Promise<Api.Session> {
    return this.#http.post('auth/login', input, options);
  }

  logout(options?: CallOptions): Promise<void> {
    return this.#http.post('auth/logout', {}, { ...options, once: true });
  }

  changePassword(input: Api.PasswordChangeInput, options?: CallOptions): Promise<void> {
    return this.#http.post('auth/password', input, options);
  }

  listPlayers(query: Api.PlayersQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Player>> {
    return this.#http.get('players', query, options);
  }

  exportPlayer(id = 'me', options?: CallOptions): Promise<Api.PlayerExport> {
    return this.#http.get(path`players/${id}/export`, {}, options);
  }

  getPlayer(id = 'me', options?: CallOptions): Promise<Api.Player> {
    return this.#http.get(path`players/${id}`, {}, options);
  }

  updatePlayer(id: string, input: Api.PlayerUpdateInput, options?: CallOptions): Promise<Api.Player> {
    return this.#http.patch(path`players/${id}`, input, options);
  }

  deletePlayer(id: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`players/${id}`, undefined, { ...options, once: true });
  }

  getStats(playerId = 'me', options?: CallOptions): Promise<Api.Page<Api.VariantStats>> {
    return this.#http.get(path`players/${playerId}/stats`, {}, options);
  }

  getDaily(variant: Api.VariantId, query: Api.DailyQuery = {}, options?: CallOptions): Promise<Api.Daily> {
    return this.#http.get(path`daily/${variant}`, query, options);
  }

  playDaily(
    variant: Api.VariantId,
    input: Api.DailyGameInput = {},
    options?: CallOptions,
  ): Promise<Api.Game> {
    return this.#http.post(path`daily/${variant}/games`, input, options);
  }

  getLeaderboard(
    variant: Api.VariantId,
    query: Api.LeaderboardQuery = {},
    options?: CallOptions,
  ): Promise<Api.Leaderboard> {
    return this.#http.get(path`daily/${variant}/leaderboard`, query, options);
  }

  getDailySummary(
    variant: Api.VariantId,
    query: Api.DailyQuery = {},
    options?: CallOptions,
  ): Promise<Api.DailySummary> {
    return this.#http.get(path`daily/${variant}/summary`, query, options);
  }

  getDailyResults(
    variant: Api.VariantId,
    query: Api.DailyResultsQuery = {},
    options?: CallOptions,
  ): Promise<Api.DailyResults> {
    return this.#http.get(path`daily/${variant}/results`, query, options);
  }

  getDailyStandings(
    variant: Api.VariantId,
    query: Api.DailyStandingsQuery = {},
    options?: CallOptions,
  ): Promise<Api.Standings> {
    return this.#http.get(path`daily/${variant}/standings`, query, options);
  }

  scheduleDaily(
    variant: Api.VariantId,
    date: string,
    input: Api.ScheduleInput = {},
    options?: CallOptions,
  ): Promise<Api.Daily> {
    return this.#http.put(path`daily/${variant}/schedule/${date}`, input, options);
  }

  prepareDaily(variant: Api.VariantId, date: string, options?: CallOptions): Promise<Api.Daily> {
    return this.#http.post(path`daily/${variant}/schedule/${date}`, {}, options);
  }

  getCalendar(query: Api.CalendarQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Daily>> {
    return this.#http.get('calendar', query, options);
  }

  unscheduleDaily(variant: Api.VariantId, date: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`daily/${variant}/schedule/${date}`, undefined, options);
  }

  getDailySchedule(
    variant: Api.VariantId,
    query: Api.DailyScheduleQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.Daily>> {
    return this.#http.get(path`daily/${variant}/schedule`, query, options);
  }

  createChallenge(input: Api.ChallengeInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.#http.post('challenges', input, options);
  }

  listChallenges(query: Api.ChallengesQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Challenge>> {
    return this.#http.get('challenges', query, options);
  }

  getChallenge(id: string, options?: CallOptions): Promise<Api.Challenge> {
    return this.#http.get(path`challenges/${id}`, {}, options);
  }

  updateChallenge(
    id: string,
    input: Api.ChallengeUpdateInput,
    options?: CallOptions,
  ): Promise<Api.Challenge> {
    return this.#http.patch(path`challenges/${id}`, input, options);
  }

  deleteChallenge(id: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`challenges/${id}`, undefined, options);
  }

  addEntrants(id: string, input: Api.EntrantsInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.#http.post(path`challenges/${id}/entrants`, input, options);
  }

  removeEntrants(id: string, input: Api.EntrantsInput, options?: CallOptions): Promise<Api.Challenge> {
    return this.#http.delete(path`challenges/${id}/entrants`, input, options);
  }

  playRound(
    id: string,
    number: number,
    input: Api.RoundGameInput = {},
    options?: CallOptions,
  ): Promise<Api.Game> {
    return this.#http.post(path`challenges/${id}/rounds/${number}/games`, input, options);
  }

  getChallengeLeaderboard(
    id: string,
    query: Api.ChallengeLeaderboardQuery = {},
    options?: CallOptions,
  ): Promise<Api.Standings> {
    return this.#http.get(path`challenges/${id}/leaderboard`, query, options);
  }

  createSurvey(input: Api.SurveyInput, options?: CallOptions): Promise<Api.Survey> {
    return this.#http.post('surveys', input, options);
  }

  getSurvey(id: string, options?: CallOptions): Promise<Api.Survey> {
    return this.#http.get(path`surveys/${id}`, {}, options);
  }

  cancelSurvey(id: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`surveys/${id}`, undefined, options);
  }

  createWebhook(input: Api.WebhookInput, options?: CallOptions): Promise<Api.Webhook> {
    return this.#http.post('webhooks', input, options);
  }

  listWebhooks(query: Api.PageQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Webhook>> {
    return this.#http.get('webhooks', query, options);
  }

  updateWebhook(id: string, input: Api.UpdateWebhookInput, options?: CallOptions): Promise<Api.Webhook> {
    return this.#http.patch(path`webhooks/${id}`, input, options);
  }

  rotateWebhookSecret(
    id: string,
    input: Api.RotateSecretInput = {},
    options?: CallOptions,
  ): Promise<Api.Webhook> {
    return this.#http.post(path`webhooks/${id}/rotate-secret`, input, options);
  }

  deleteWebhook(id: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`webhooks/${id}`, undefined, options);
  }

  pingWebhook(id: string, options?: CallOptions): Promise<Api.Delivery> {
    return this.#http.post(path`webhooks/${id}/ping`, {}, options);
  }

  listDeliveries(
    webhookId: string,
    query: Api.PageQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.Delivery>> {
    return this.#http.get(path`webhooks/${webhookId}/deliveries`, query, options);
  }

  retryDelivery(webhookId: string, deliveryId: string, options?: CallOptions): Promise<Api.Delivery> {
    return this.#http.post(path`webhooks/${webhookId}/deliveries/${deliveryId}/retry`, {}, options);
  }

  createKey(input: Api.KeyInput, options?: CallOptions): Promise<Api.Key> {
    return this.#http.post('keys', input, options);
  }

  listKeys(query: Api.PageQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Key>> {
    return this.#http.get('keys', query, options);
  }

  getCurrentKey(options?: CallOptions): Promise<Api.Key> {
    return this.#http.get('keys/me', {}, options);
  }

  deleteKey(id: string, options?: CallOptions): Promise<void> {
    return this.#http.delete(path`keys/${id}`, undefined, options);
  }

  listAudit(query: Api.AuditQuery = {}, options?: CallOptions): Promise<Api.Page<Api.AuditEntry>> {
    return this.#http.get('audit', query, options);
  }

  getSite(options?: CallOptions): Promise<Api.Site> {
    return this.#http.get('site', {}, options);
  }

  getSiteStats(query: Api.SiteStatsQuery = {}, options?: CallOptions): Promise<Api.SiteStatsPage> {
    return this.#http.get('site/stats', query, options);
  }

  getSiteDays(query: Api.SiteStatsQuery = {}, options?: CallOptions): Promise<Api.Page<Api.SiteDay>> {
    return this.#http.get('site/stats/days', query, options);
  }

  getBlockedWords(options?: CallOptions): Promise<Api.BlockedWords> {
    return this.#http.get('site/blocked-words', {}, options);
  }

  setBlockedWords(input: Api.BlockedWords, options?: CallOptions): Promise<Api.BlockedWords> {
    return this.#http.put('site/blocked-words', input, options);
  }
}
