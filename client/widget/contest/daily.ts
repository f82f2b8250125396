import type { CallOptions, Daily, Game, VariantId } from '../../sdk/index.js';
import type { Config } from '../state/config.js';
import { SEARCH_MS } from '../state/dealer.js';
import type { Notice, Panel } from '../state/state.js';
import { Calendar } from './calendar.js';
import { Contest, type Standing } from './contest.js';
import { dailyPanel } from './daily-panel.js';
import { linkedDate } from './linked-date.js';

/** Undefined for the server's today, whichever day that is by then. */
const dateNamedBy = (config: Config): string | undefined => config.daily?.date ?? linkedDate();

export class DailyContest extends Contest {
  private facts: Daily | undefined;
  private admitsGuests = false;

  get preview(): Contest['preview'] {
    return { daily: this.facts };
  }

  /** Throw-away guests could read today's solution off their hints, so the server gives them none. */
  get allowsHints(): boolean {
    return this.isMember || !this.isRunning(this.controller.game);
  }

  get mayStart(): boolean {
    return this.isMember || this.admitsGuests;
  }

  protected get changesAt(): string | undefined {
    return this.facts?.nextAt;
  }

  /** For once it has been read. */
  private get daily(): Daily {
    return this.facts as Daily;
  }

  browse(): void {
    const { controller, daily, dealer } = this;
    const { variant } = controller.config;
    const calendar = new Calendar(controller.words, {
      ...daily,
      date: controller.game?.daily?.date ?? daily.date,
      resultsOf: async (month, signal) => {
        if (!this.mayStart) return [];
        const options = { signal: AbortSignal.any([signal, this.signal]) };
        return (await dealer.client.getDailyResults(variant, { month }, options)).days;
      },
      choose: (date) => this.visit(date),
    });
    const close = controller.play ? undefined : (): void => controller.showPanel(this.offer());
    const content = { title: controller.words.say('button.calendar'), body: [calendar.element], close };
    controller.showPanel({ name: 'calendar', content: () => content });
  }

  isRunning(game: Game | null): boolean {
    const date = (game ? game.daily : this.facts)?.date;
    return date !== undefined && date === this.facts?.today;
  }

  async standing(game: Game, options: CallOptions): Promise<Standing> {
    const { client } = this.dealer;
    const { variant } = game;
    const date = game.daily?.date;
    const isRanked = this.isForRank(game);
    const [summary, leaderboard, stats] = await Promise.all([
      client.getDailySummary(variant, { date }, options),
      isRanked ? client.getLeaderboard(variant, { date, limit: 1 }, options) : null,
      // The statistics know only the streak that is running now.
      isRanked && this.isRunning(game) ? client.getStats('me', options) : null,
    ]);
    const streak = stats?.items.find((row) => row.variant === variant)?.dailyStreak;
    return { rank: leaderboard?.me?.rank ?? null, streak, summary };
  }

  /** Another day's game has the attributes changed to suit it, so that the page can follow. */
  override follow({ variant, daily }: Game): void {
    if (daily && !this.isNamedBy(this.controller.config)) this.name(variant, daily.date);
  }

  override isNamedBy(config: Config): boolean {
    const { game } = this.controller;
    if (!config.daily || !game?.daily) return false;
    return config.variant === game.variant && (dateNamedBy(config) ?? this.daily.today) === game.daily.date;
  }

  protected offer(): Panel {
    return { name: 'daily', content: (state) => dailyPanel(state, this) };
  }

  protected async read(options: CallOptions): Promise<void> {
    const { client, config } = this.dealer;
    const query = { date: dateNamedBy(config) };
    const [daily, site] = await Promise.all([
      client.getDaily(config.variant, query, { ...options, timeoutMs: SEARCH_MS }),
      this.isMember ? null : client.getSite(options),
    ]);
    [this.facts, this.admitsGuests] = [daily, site?.guestDaily ?? false];
  }

  protected async resumable(options: CallOptions): Promise<Game | undefined> {
    const { variant, date } = this.daily;
    if (!this.mayStart) return undefined;
    await this.dealer.admitGuest();
    const { items } = await this.dealer.list({ variant, dailyDate: date }, options);
    // A member may have brought a second game from their time as a guest. The server knows which one counts.
    return items.length > 1 ? this.play(1, options) : items[0];
  }

  protected async play(_round: number, options: CallOptions): Promise<Game> {
    // The site may have let guests in since the widget opened.
    await this.dealer.admitGuest();
    const { client, config, settings } = this.dealer;
    return client.playDaily(config.variant, { date: dateNamedBy(config), settings }, options);
  }

  protected closingNotice(): Notice {
    const { say } = this.controller.words;
    const playToday = { label: say('daily.playToday'), run: () => this.visit(this.daily.today) };
    return { text: say('daily.newDay'), actions: [playToday] };
  }

  private visit(date: string): void {
    const { controller } = this;
    const { config, game } = controller;
    if (date === game?.daily?.date) controller.showPanel(null);
    else if (date === (dateNamedBy(config) ?? this.daily.today)) void controller.open(true);
    else this.name(config.variant, date);
  }

  private name(variant: VariantId, date: string): void {
    const isDefault = date === this.daily.today && !linkedDate();
    this.controller.stage.nameDaily({ variant, daily: isDefault || date });
  }
}
