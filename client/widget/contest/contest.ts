import type { CallOptions, Daily, DailySummary, Game, VariantId } from '../../sdk/index.js';
import { keepFresh } from '../../common/keep-fresh.js';
import type { Config } from '../state/config.js';
import type { Controller } from '../state/controller.js';
import type { Dealer, Found } from '../state/dealer.js';
import type { Notice, Panel } from '../state/state.js';

/** Our idea of the server's clock may be a little fast, so a contest that has not yet moved on is read again. */
const OVERDUE_CHECK_MS = 3000;

/** Where a win has put the player. */
export interface Standing {
  /** Null if the win is not on the leaderboard. */
  rank: number | null;
  /** Days in a row, for today's daily. */
  streak?: number;
  /** How all the players of a daily did. */
  summary?: DailySummary;
}

/**
 * The daily board or a challenge: games that are started on request, once each, for a leaderboard.
 * Whether it is running is only ever the server's word. The clock merely says when to ask again.
 */
export abstract class Contest {
  isMember = false;
  /** What to show behind the panel while there is no game. */
  abstract readonly preview: { variant?: VariantId; daily?: Daily };
  abstract readonly allowsHints: boolean;
  /** When the clock will next change it, if ever. */
  protected abstract readonly changesAt: string | undefined;
  abstract readonly mayStart: boolean;
  private isOpened = false;
  private reading = new AbortController();
  private readAt = 0;

  constructor(
    protected readonly controller: Controller,
    protected readonly signal: AbortSignal,
  ) {
    keepFresh(() => void this.refresh(), signal);
  }

  /** It is replaced whenever the widget opens anew. */
  protected get dealer(): Dealer {
    return this.controller.dealer as Dealer;
  }

  /** Shows the way to its other games: the calendar, or the rounds. */
  abstract browse(): void;
  /** Whether the time in which this game, or one started now, could earn a rank is still running. */
  abstract isRunning(game: Game | null): boolean;
  abstract standing(game: Game, options: CallOptions): Promise<Standing>;
  /** The panel that says how the contest stands and what the player can do in it. */
  protected abstract offer(): Panel;
  protected abstract read(options: CallOptions): Promise<void>;
  /** The game to put on the table unasked. */
  protected abstract resumable(options: CallOptions): Promise<Game | undefined>;
  protected abstract play(round: number, options: CallOptions): Promise<Game>;
  /** What to tell a player whose time has just run out. */
  protected abstract closingNotice(): Notice;

  /** The game to carry on with, or the screen to show instead. */
  async open(options: CallOptions): Promise<Found | Panel> {
    this.isMember = await this.dealer.isMember(options);
    await this.read(options);
    this.isOpened = true;
    const game = await this.resumable(options);
    return game ? { game, resumed: true } : this.offer();
  }

  /** `round` is for a challenge. */
  start(round = 1): void {
    const { controller } = this;
    controller.load('busy.dealing', async (dealer, options) => {
      const game = await this.play(round, options).catch(async (error: unknown) => {
        // A refusal may mean that the offer was out of date, and then the new one says why.
        await this.read(options);
        if (this.mayStart) throw error;
      });
      if (game) await controller.begin({ game: await dealer.prepare(game, options), resumed: false }, dealer);
      else controller.showPanel(this.offer());
    });
  }

  /** Whether a win of this game, or of one started now, counts or has counted on the leaderboard. */
  isForRank(game: Game | null): boolean {
    if (game?.status !== 'won') return !game?.voided && this.isRunning(game);
    return (game.daily ?? game.challenge)?.ranked ?? false;
  }

  /** The game has been put on the table. */
  follow(_game: Game): void {}

  /** Whether these attributes name the game on the table. */
  isNamedBy(_config: Config): boolean {
    return false;
  }

  /** Called a few times a second. */
  tick(): void {
    const isOverdue = this.changesAt !== undefined && this.controller.now() >= Date.parse(this.changesAt);
    if (isOverdue && Date.now() > this.readAt + OVERDUE_CHECK_MS) void this.refresh();
  }

  /** Reads the contest again, and brings the screen up to date. */
  private async refresh(): Promise<void> {
    const { controller } = this;
    if (!this.isOpened) return;
    this.reading.abort();
    const signal = AbortSignal.any([this.signal, (this.reading = new AbortController()).signal]);
    const { game } = controller;
    const wasRunning = this.isRunning(game);
    this.readAt = Infinity;
    // After a failure the screen stays as it is, until the next time.
    await this.read({ signal }).catch(() => undefined);
    if (signal.aborted) return;
    this.readAt = Date.now();
    if (wasRunning && !this.isRunning(game) && controller.play) controller.play.tell(this.closingNotice());
    else controller.draw();
  }
}
