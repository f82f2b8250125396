import type { Difficulty, Game, VariantId } from '../sdk/index.js';
import { sleep } from '../sdk/sleep.js';
import { savedGuestToken } from '../common/guest.js';
import { completeHydration } from '../common/hydration.js';
import {
  type Language,
  languageOf,
  loadLanguage,
  type Messages,
  type Words,
  wordsIn,
} from '../common/language.js';
import { OutdatedScript } from '../common/lazy.js';
import { adoptEarlyProperties, defineProperties, readAttribute, spellingsOf } from '../common/properties.js';
import { type Config, GAME_ATTRIBUTES, GAME_EVENTS, type GameAttribute, readConfig } from './state/config.js';
import { Controller } from './state/controller.js';
import type { EventDetails, Stage, State } from './state/state.js';
import css from './styles/widget.css';
import { prefersStillness } from './view/motion.js';
import { playSound } from './view/sound.js';
import { View } from './view/view.js';

export type CastellanGameEventMap = {
  [Name in keyof EventDetails as `castellan-${Name}`]: CustomEvent<EventDetails[Name]>;
};

/** A property for each attribute, besides the standard `lang`. Setting one sets the attribute; null removes it. */
export interface CastellanGameProperties {
  variant: VariantId | null;
  /** A deal's number or id. */
  deal: number | string | null;
  winnable: boolean;
  difficulty: Difficulty | null;
  /** The number of moves to win in. */
  puzzle: number | string | null;
  /** True for today's board, or a date. */
  daily: boolean | string;
  challenge: string | null;
  shareUrl: string | null;
  apiKey: string | null;
  token: string | null;
  server: string | null;
  messages: Messages;
  hints: boolean;
  autoHome: boolean;
  theme: 'light' | 'dark' | null;
}

const TICK_MS = 250;
/** How long a widget stays blank for its language, rather than flash English. */
const LANGUAGE_WAIT_MS = 2000;
const LANGUAGE_RETRY_MS = 5000;
const EVENT_TYPES = GAME_EVENTS.map((name) => `castellan-${name}`);

let defaultServer: string | undefined;
let styles: CSSStyleSheet | undefined;

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' || visit?.type === 'back_forward';
}

type Listener<Name extends keyof CastellanGameEventMap> = (event: CastellanGameEventMap[Name]) => void;

interface TypedEvents {
  addEventListener<Name extends keyof CastellanGameEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof CastellanGameEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | EventListenerOptions,
  ): void;
}

// A server that renders the page imports this file too, and has no HTMLElement.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => TypedEvents &
  HTMLElement &
  CastellanGameProperties;

/** `<castellan-game>`. Its attributes, events, properties and methods are listed in docs/widget.md. */
export class CastellanGame extends Base {
  static readonly observedAttributes = GAME_ATTRIBUTES.flatMap(spellingsOf);
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #stage: Stage = {
    draw: (state) => this.#viewFor(state).draw(state),
    announce: (text) => this.#view?.announce(text),
    shake: (intent) => this.#view?.shake(intent),
    celebrate: () => this.#view?.celebrate(),
    sound: playSound,
    emit: (name, detail) => this.#emit(name, detail),
    nameDaily: (board) => {
      this.#emit('daily', board);
      Object.assign(this, board);
    },
    prefersStillness,
  };
  #view: View | undefined;
  #controller: Controller | undefined;
  #connection = new AbortController();
  /** Counts the requests to open, so that only the latest is carried out. */
  #openings = 0;
  /** The attributes that named the game when it was last opened. */
  #gameName: string | undefined;
  #languageWait: Promise<void> | undefined;

  static {
    defineProperties(this.prototype, GAME_ATTRIBUTES, (element, name) => element.#read(name));
  }

  constructor() {
    super();
    // A constructed sheet, unlike a <style>, needs no allowance in the page's Content Security Policy.
    if (!styles) (styles = new CSSStyleSheet()).replaceSync(css);
    this.#root.adoptedStyleSheets = [styles];
  }

  /** The game as the server last gave it. */
  get game(): Game | null {
    return structuredClone(this.#controller?.game ?? null);
  }

  /** The token of this browser's guest, with which a site can hand the guest's games to its own user. */
  get guestToken(): string | null {
    return savedGuestToken(this.#config().site) ?? null;
  }

  newDeal(): void {
    this.#controller?.newDeal();
  }

  undo(): void {
    this.#controller?.act({ type: 'undo' });
  }

  redo(): void {
    this.#controller?.act({ type: 'redo' });
  }

  restart(): void {
    this.#controller?.act({ type: 'restart' });
  }

  hint(): void {
    this.#controller?.hint();
  }

  connectedCallback(): void {
    const { signal } = (this.#connection = new AbortController());
    adoptEarlyProperties(this, GAME_ATTRIBUTES);
    completeHydration(this, EVENT_TYPES, signal);
    const clock = setInterval(() => {
      this.#controller?.contest?.tick();
      this.#view?.tick();
    }, TICK_MS);
    const pageLanguage = new MutationObserver(() => void this.#open());
    pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'], subtree: true });
    signal.addEventListener('abort', () => {
      clearInterval(clock);
      pageLanguage.disconnect();
    });
    document.addEventListener('visibilitychange', () => document.hidden || this.#controller?.refresh(), {
      signal,
    });
    void this.#open();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#controller?.close();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) void this.#open();
  }

  #read(name: GameAttribute): unknown {
    const { deal, daily, choice, hints, autoHome, messages } = this.#config();
    const parsed: Partial<Record<GameAttribute, unknown>> = {
      deal,
      daily: daily ? (daily.date ?? true) : false,
      puzzle: choice.puzzle,
      winnable: choice.winnable,
      hints,
      'auto-home': autoHome,
      messages,
    };
    return parsed[name] ?? readAttribute(this, name);
  }

  async #open(): Promise<void> {
    const opening = ++this.#openings;
    const isLatest = (): boolean => opening === this.#openings && this.isConnected;
    // Waits for the end of the current script, so that several changes open one game.
    await Promise.resolve();
    if (!isLatest()) return;
    const config = this.#config();
    const language = languageOf(this);
    let words = wordsIn(language, config.messages);
    if (!words) {
      this.#load(language, config, () => isLatest() && void this.#open());
      if (!this.#controller) await (this.#languageWait ??= sleep(LANGUAGE_WAIT_MS));
      if (!isLatest()) return;
      // Play goes on in the language at hand.
      words = wordsIn(this.#controller?.words.language ?? 'en', config.messages) as Words;
    }
    const name = JSON.stringify([config.variant, config.deal]);
    const isReturn = this.#gameName === undefined ? wasReloaded() : this.#gameName === name;
    this.#gameName = name;
    if (this.#controller?.reconfigure(config, words)) return;
    const keptGameId = this.#controller?.gameKeptUnder(config);
    this.#controller?.close();
    this.#controller = new Controller(config, words, this, this.#stage);
    void this.#controller.open(isReturn, keptGameId);
  }

  /** Calls `reopen` when the language has come, or is worth asking for again. */
  #load(language: Language, { site }: Config, reopen: () => unknown): void {
    loadLanguage(language, site.baseUrl).then(reopen, (error: unknown) => {
      if (!(error instanceof OutdatedScript)) setTimeout(reopen, LANGUAGE_RETRY_MS);
    });
  }

  /** A view is labelled once, so other words need a new one. Each controller has words of its own. */
  #viewFor({ words }: State): View {
    if (this.#view?.words === words) return this.#view;
    this.#view?.close();
    this.#view = new View(this.#root, this.#controller as Controller, words);
    return this.#view;
  }

  #config(): Config {
    return readConfig((name) => readAttribute(this, name), defaultServer ?? location.origin);
  }

  #emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    // Copied, so that a listener cannot change the game under the widget.
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`castellan-${name}`, init));
  }
}

/** Does nothing if the element is registered already, or there is no browser. */
export function registerGame(server: string | undefined): void {
  if (!globalThis.customElements || customElements.get('castellan-game')) return;
  defaultServer = server;
  customElements.define('castellan-game', CastellanGame);
}
