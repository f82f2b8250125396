import type { CallOptions, Game, GameSettings } from '../../sdk/index.js';
import type { MessageKey, Words } from '../../common/language.js';
import { loadLazy } from '../../common/lazy.js';
import type { Contest } from '../contest/contest.js';
import type { Result } from '../result/result.js';
import { Bookmark } from './bookmark.js';
import type { Action } from './command-queue.js';
import type { Config, DealChoice } from './config.js';
import { Dealer, type Found, isAssisted, isDeal, isTouched } from './dealer.js';
import { Failures } from './failures.js';
import { GameList } from './game-list.js';
import { Loader } from './loader.js';
import { placesOf } from './piles.js';
import type { Play } from './play.js';
import { chooseSettings } from './preferences.js';
import { Reviewer } from './reviewer.js';
import type { Intent, Rules } from './rules.js';
import { StallWatch } from './stall-watch.js';
import { NO_PLAY, type Notice, type Panel, type Stage, type State } from './state.js';

/** A widget's life under one set of attributes: the games that it opens and the screen that it shows. */
export class Controller {
  readonly reviewer = new Reviewer(this);
  readonly gameList = new GameList(this);
  contest: Contest | null = null;
  dealer: Dealer | null = null;
  play: Play | null = null;
  private readonly lifetime = new AbortController();
  private readonly loader: Loader;
  private readonly failures: Failures;
  private readonly stallWatch = new StallWatch(
    () => this.dealer?.client,
    () => this.draw(),
  );
  private bookmark: Bookmark;
  private result: Result | null = null;
  private playLifetime = new AbortController();
  private panel: Panel | null = null;
  /** The last game that New deal left unfinished. */
  private leftGameId: string | undefined;

  constructor(
    public config: Config,
    readonly words: Words,
    private readonly element: Element,
    readonly stage: Stage,
  ) {
    this.bookmark = new Bookmark(config, element);
    this.failures = new Failures(this, stage);
    this.loader = new Loader(this.lifetime.signal, {
      changed: () => this.draw(),
      outage: (error, count) => {
        if (!this.play && count === 1) this.failures.show(error, 'failure.outage');
      },
      failed: (error) => this.failures.show(error),
    });
  }

  get state(): State {
    const { contest, config } = this;
    const { review = null, bar: reviewBar = null } = this.reviewer.screen ?? {};
    const playing = this.play?.state ?? { ...NO_PLAY, board: contest?.preview.daily?.deal.board ?? null };
    const game = review?.game ?? playing.game;
    const variantId = game?.variant ?? contest?.preview.variant ?? config.variant;
    const rules = this.dealer?.rules.get(variantId) ?? null;
    const board = review?.board ?? playing.board;
    // A load waits for the moves before it, so a stalled move is the better explanation.
    const notice = playing.notice?.fixed
      ? playing.notice
      : (this.loadingNotice() ?? (review ? null : playing.notice));
    const { isStalled } = this.stallWatch;
    return {
      ...playing,
      ...(this.isBusy && { playable: false, canUndo: false, canRestart: false, canRedo: false }),
      game,
      board,
      rules,
      places: rules && board ? placesOf(rules, board) : [],
      notice:
        notice?.tone === 'busy' && isStalled ? { ...notice, text: this.words.say('busy.waiting') } : notice,
      words: this.words,
      variant: this.dealer?.variants.find(({ id }) => id === variantId) ?? null,
      variants: this.dealer?.variants ?? [],
      daily: contest?.preview.daily ?? null,
      contest: config.challenge ? 'challenge' : config.daily ? 'daily' : null,
      forRank: contest?.isForRank(game) ?? false,
      hints: config.hints && (contest?.allowsHints ?? true),
      choice: this.choice,
      panel: this.panel,
      review,
      reviewBar,
      isStalled,
    };
  }

  /** The game in play, as the server last gave it. */
  get game(): Game | null {
    return this.play?.game ?? null;
  }

  /** Whether play must wait, for a load or a review. */
  get isBusy(): boolean {
    return this.loader.doing !== null || this.reviewer.screen !== null;
  }

  private get choice(): DealChoice {
    return this.bookmark.saved.choice ?? this.config.choice;
  }

  now(): number {
    return this.dealer?.client.serverNow() ?? Date.now();
  }

  /** `isReturn` is for a player who was on this page a moment ago, as after a reload. */
  open(isReturn: boolean, keptGameId?: string): Promise<void> {
    this.panel = null;
    return this.loader.run(this.words.say('busy.dealing'), async (options) => {
      const { config, words } = this;
      const dealer = (this.dealer = await Dealer.connect(config, words.language, this.lifetime.signal));
      if (config.challenge || config.daily) {
        const { createContest } = await loadLazy('contest', config.site.baseUrl);
        this.contest ??= createContest(this, this.lifetime.signal);
      }
      const kept = keptGameId && !this.contest && (await dealer.find(keptGameId, options));
      if (kept) return this.begin({ game: kept, resumed: true }, dealer);
      const [opening] = await Promise.all([
        this.contest?.open(options) ?? dealer.open(this.bookmark, this.choice, isReturn, options),
        // A challenge or a deal's id brings its own variant.
        !config.challenge && typeof config.deal !== 'string' && dealer.loadRules(config.variant),
      ]);
      if ('game' in opening) return this.begin(opening, dealer);
      this.endPlay();
      this.panel = opening;
    });
  }

  retry(): void {
    if (this.loader.doing === null) void this.open(true);
    else this.loader.retryNow();
  }

  /** Takes on attributes that call for no other game. False if they do, and so need a new controller. */
  reconfigure(config: Config, words: Words): boolean {
    const { config: before, game } = this;
    const { hints, autoHome, shareUrl, variant, daily } = config;
    const allowed = { ...before, hints, autoHome, shareUrl };
    // A page may keep its attributes up with the game that the player has opened.
    if (game && config.deal !== undefined && isDeal(game, config.deal)) allowed.deal = config.deal;
    if (!this.contest && config.variant === game?.variant) allowed.variant = config.variant;
    if (this.contest?.isNamedBy(config)) Object.assign(allowed, { variant, daily });
    const isSame =
      words.language === this.words.language && JSON.stringify(allowed) === JSON.stringify(config);
    if (!isSame || this.lifetime.signal.aborted) return false;

    this.config = config;
    if (this.dealer) this.dealer.config = config;
    const { saved } = this.bookmark;
    this.bookmark = new Bookmark(config, this.element);
    this.bookmark.write(saved);
    if (autoHome !== before.autoHome) this.play?.act({ type: 'settings', settings: { autoHome } });
    if (before.hints && !hints) this.play?.tell(null);
    this.draw();
    return true;
  }

  /** The id of the game on the table, won or not, if `config` changes no more than its words. */
  gameKeptUnder(config: Config): string | undefined {
    const isSame =
      JSON.stringify({ ...config, messages: this.config.messages }) === JSON.stringify(this.config);
    return isSame ? this.game?.id : undefined;
  }

  close(): void {
    this.lifetime.abort();
    this.reviewer.close();
    this.stallWatch.follow(false);
  }

  refresh(): void {
    void this.play?.refresh();
  }

  newDeal(choice = this.choice): void {
    const { play, words } = this;
    if (!play || this.contest) return;
    this.load(choice.winnable ? 'busy.winnable' : 'busy.dealing', async (dealer, options) => {
      const game = await dealer.deal(play.game.variant, choice, options);
      if (isTouched(play.game)) this.leftGameId = play.game.status === 'won' ? undefined : play.game.id;
      const left = this.leftGameId;
      const started = await this.begin({ game, resumed: false }, dealer);
      // New deal asks for no confirmation, so a slip of the finger must cost nothing.
      if (!left) return;
      const goBack = { label: words.say('notice.backToLast'), run: () => this.resume(left) };
      started.notice = { text: words.say('notice.newDeal'), actions: [goBack] };
    });
  }

  newWinnableDeal(): void {
    this.choose({ ...this.choice, winnable: true });
    this.newDeal();
  }

  resume(gameId: string): void {
    this.load('busy.loading', async (dealer, options) => {
      await this.begin({ game: await dealer.client.getGame(gameId, options), resumed: true }, dealer);
    });
  }

  choose(choice: DealChoice): void {
    this.bookmark.write({ choice });
    this.draw();
  }

  act(action: Action): void {
    if (this.isBusy || this.game?.status === 'won' || !this.play) return;
    this.panel = null;
    this.play.act(action);
  }

  refuse(intent: Intent, text: string): void {
    this.play?.refuse(intent, text);
  }

  changeSettings(settings: Partial<GameSettings>): void {
    chooseSettings(settings);
    this.play?.act({ type: 'settings', settings });
  }

  /** With a rank at stake, the first hint asks before it is taken. */
  hint(): void {
    const { play, words } = this;
    const { hints, forRank, game } = this.state;
    if (!play || !hints || this.isBusy || game?.status === 'won') return;
    this.panel = null;
    if (!forRank || isAssisted(game)) return void play.hint();
    const accept = { label: words.say('hint.accept'), run: () => void play.hint() };
    play.tell({ text: words.say('hint.warning'), tone: 'warning', actions: [accept] });
  }

  dismissNotice(): void {
    if (this.loader.doing === null) this.play?.tell(null);
    else this.loader.cancel();
  }

  showPanel(panel: Panel | null): void {
    const { play } = this;
    this.panel = panel;
    if (!panel && play?.game.status === 'won') play.notice ??= this.result?.reminder ?? null;
    this.draw();
  }

  /** Does some work once the moves before it have been answered. If it fails, the game on the table stays. */
  load(doing: MessageKey, work: (dealer: Dealer, options: CallOptions) => Promise<void>): void {
    const { dealer } = this;
    if (!dealer || this.loader.doing !== null) return;
    this.panel = null;
    void this.loader.run(this.words.say(doing), async (options) => {
      await this.play?.queue.drained;
      await work(dealer, options);
    });
  }

  /** Puts a game on the table. */
  async begin({ game, resumed }: Found, dealer: Dealer): Promise<Play> {
    const rules = (await dealer.loadRules(game.variant)) as Rules;
    const { Play, Result } = await loadLazy('playing', this.config.site.baseUrl);
    this.lifetime.signal.throwIfAborted();
    this.endPlay();
    this.playLifetime = new AbortController();
    const signal = AbortSignal.any([this.lifetime.signal, this.playLifetime.signal]);
    const { stage, words } = this;
    const play: Play = new Play(game, {
      client: dealer.client,
      rules,
      words,
      stage,
      signal,
      changed: () => this.draw(),
      ended: (status) => (status === 'won' ? this.result?.show() : this.showPanel({ name: status })),
      failed: (error) => this.failures.report(error),
      review: () => this.reviewer.open(game.id),
      dealWinnable: this.contest ? undefined : () => this.newWinnableDeal(),
    });
    this.play = play;
    this.result = new Result(this, dealer, play, signal);
    this.contest?.follow(game);
    const saved = this.bookmark.saved.gameId === game.id ? structuredClone(this.bookmark.saved) : {};
    this.panel = game.status === 'stuck' && !saved.commands?.length ? { name: 'stuck' } : null;
    play.resume(saved);
    if (game.status === 'won') this.result.show();
    // Deferred until the game is on the table, so that a listener may act on it.
    setTimeout(() => {
      if (signal.aborted) return;
      stage.emit('start', { game, resumed });
      // The answer to the winning move never arrived.
      if (game.status === 'won' && saved.commands?.length) stage.emit('win', { game });
    });
    stage.announce(words.say(resumed ? 'said.resumed' : 'said.dealt'));
    return play;
  }

  endPlay(): void {
    this.playLifetime.abort();
    this.reviewer.close();
    this.play = this.result = null;
  }

  draw(): void {
    if (this.lifetime.signal.aborted) return;
    if (this.play) this.bookmark.write(this.play.bookmarked);
    const { state } = this;
    this.stallWatch.follow(state.notice?.tone === 'busy' || state.review?.findings === 'pending');
    this.stage.draw(state);
  }

  private loadingNotice(): Notice | null {
    const { doing, isInOutage } = this.loader;
    if (doing === null || this.panel?.name === 'error') return null;
    const fixed = !this.play;
    if (isInOutage) return { text: this.words.say('busy.reconnecting'), tone: 'connecting', fixed };
    return { text: doing, tone: 'busy', fixed };
  }
}
