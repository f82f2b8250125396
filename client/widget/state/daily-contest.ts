import type { CallOptions, Daily, Game } from '../../sdk/index.js';
import type { Contest } from './contest.js';
import { type Dealer, type Found, SEARCH_MS } from './dealer.js';
import type { Panel, Standing } from './state.js';

export class DailyContest implements Contest {
  readonly allowsHints = true;
  daily: Daily | null = null;

  constructor(private readonly dealer: Dealer) {}

  get preview(): Contest['preview'] {
    return { board: this.daily?.deal.board };
  }

  async open(options: CallOptions): Promise<Found | Panel> {
    const { client, config } = this.dealer;
    const [daily, isMember] = await Promise.all([
      client.getDaily(config.variant, { date: config.daily?.date }, { ...options, timeoutMs: SEARCH_MS }),
      this.dealer.isMember(options),
    ]);
    this.daily = daily;
    if (!isMember) return { name: 'login' };
    const [game] = (await this.dealer.list({ variant: daily.variant, dailyDate: daily.date }, options)).items;
    return game ? { game, resumed: true } : { name: 'start' };
  }

  /** Unless the attribute names a date, it is the server's today: midnight may have passed since the offer. */
  async start(options: CallOptions): Promise<Game> {
    const { client, config, settings } = this.dealer;
    if (this.isOutdated()) await this.open(options);
    return client.playDaily(config.variant, { date: config.daily?.date, settings }, options);
  }

  /** The API marks a game as ranked only once it is won. Until then, today's board may yet be. */
  isForRank(game: Game | null): boolean {
    if (game?.status === 'won') return game.daily?.ranked ?? false;
    return (game?.daily ?? this.daily)?.date === this.daily?.today && !this.isOutdated();
  }

  isOutdated(): boolean {
    return this.daily !== null && this.dealer.client.serverNow() >= Date.parse(this.daily.nextAt);
  }

  async standing({ variant, daily }: Game, options: CallOptions): Promise<Standing | null> {
    const { client } = this.dealer;
    const [{ me }, stats] = await Promise.all([
      client.getLeaderboard(variant, { date: daily?.date, limit: 1 }, options),
      client.getStats('me', options),
    ]);
    const streak = stats.items.find((row) => row.variant === variant)?.dailyStreak;
    return me && { rank: me.rank, streak };
  }
}
