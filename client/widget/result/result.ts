import type { CallOptions, Game } from '../../sdk/index.js';
import { html } from '../../common/dom.js';
import { keepFresh } from '../../common/keep-fresh.js';
import type { Contest, Standing } from '../contest/contest.js';
import type { Controller } from '../state/controller.js';
import { type Dealer, isContestGame } from '../state/dealer.js';
import type { Play } from '../state/play.js';
import type { Notice } from '../state/state.js';
import { resultPanel } from './panel.js';

const PAR_WAIT_SECONDS = 25;

/** What follows a game's win. Its panel opens at once, gains par and the rank as they come, and keeps the rank true. */
export class Result {
  /** Undefined while it is being worked out, and null if that failed. */
  par: number | null | undefined;
  /** Undefined until the leaderboard has answered. */
  standing: Standing | undefined;
  /** What became of Share. It outlasts the panel's redrawing. */
  readonly shareStatus = html('p', { class: 'aside shared', role: 'status' });
  private isWatching = false;
  private reading = new AbortController();

  constructor(
    readonly controller: Controller,
    private readonly dealer: Dealer,
    private readonly play: Play,
    private readonly signal: AbortSignal,
  ) {}

  get game(): Game {
    return this.play.game;
  }

  /** Null for an ordinary game, which a contest's widget has only as a second try at a puzzle. */
  get contest(): Contest | null {
    return isContestGame(this.game) ? this.controller.contest : null;
  }

  /** The way back to the panel once it is closed. */
  get reminder(): Notice {
    const { say } = this.controller.words;
    return { text: say('won.title'), actions: [{ label: say('button.result'), run: () => this.show() }] };
  }

  show(): void {
    if (!this.isWatching) this.watch();
    this.shareStatus.replaceChildren();
    this.controller.showPanel({ name: 'won', content: (state) => resultPanel(state, this) });
  }

  /** A won game is final, so the second try is a new game of its deal. */
  tryAgain(): void {
    const { controller } = this;
    controller.load('busy.dealing', async (dealer, options) => {
      const game = await dealer.create({ dealId: this.game.dealId }, options);
      await controller.begin({ game, resumed: false }, dealer);
    });
  }

  private watch(): void {
    const { contest, game, signal } = this;
    this.isWatching = true;
    this.par = game.par ?? undefined;
    if (this.par === undefined) void this.findPar();
    if (!contest) return;
    const tellOthers = keepFresh(() => void this.readStanding(contest), signal);
    tellOthers();
    void this.readStanding(contest);
  }

  private async findPar(): Promise<void> {
    const { dealer, game, signal } = this;
    const analysis = await dealer.client
      .analyseDeal(game.dealId, { wait: PAR_WAIT_SECONDS }, { signal })
      .catch(() => null);
    this.par = analysis?.solutionLength ?? null;
    this.controller.draw();
  }

  /** The game is read too, because its site may void or reinstate it. */
  private async readStanding(contest: Contest): Promise<void> {
    this.reading.abort();
    const signal = AbortSignal.any([this.signal, (this.reading = new AbortController()).signal]);
    const options: CallOptions = { signal, retries: Infinity };
    try {
      const game = await this.dealer.client.getGame(this.game.id, options);
      const standing = await contest.standing(game, options);
      [this.play.queue.game, this.standing] = [game, standing];
      this.controller.draw();
    } catch {
      // The win stands as it was last read.
    }
  }
}
