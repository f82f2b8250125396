// Only this shell is in embed.js. The rest is loaded when a page first shows a leaderboard.
import { completeHydration } from '../common/hydration.js';
import { type LazyFile, loadLazy, OutdatedScript } from '../common/lazy.js';
import { adoptEarlyProperties, defineProperties, readAttribute, spellingsOf } from '../common/properties.js';
import type { EventDetails } from '../widget/index.js';
import { readConfig } from '../widget/state/config.js';
import { type CastellanLeaderboardProperties, LEADERBOARD_ATTRIBUTES } from './config.js';
import type { LeaderboardView } from './view.js';

export interface CastellanLeaderboardEventMap {
  'castellan-error': CustomEvent<EventDetails['error']>;
}

const RETRY_MS = 5000;

let defaultServer: string | undefined;
let loading: Promise<LazyFile<'leaderboard'>> | undefined;

// A server that renders the page imports this file too, and has no HTMLElement.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  CastellanLeaderboardProperties;

/** `<castellan-leaderboard>`, as docs/embedding.md describes it. */
export class CastellanLeaderboard extends Base {
  static readonly observedAttributes = LEADERBOARD_ATTRIBUTES.flatMap(spellingsOf);
  #view: LeaderboardView | undefined;
  #connection = new AbortController();

  static {
    defineProperties(this.prototype, LEADERBOARD_ATTRIBUTES, readAttribute);
  }

  /** Reads the rows again. */
  refresh(): void {
    this.#view?.refresh();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    adoptEarlyProperties(this, LEADERBOARD_ATTRIBUTES);
    completeHydration(this, ['castellan-error'], this.#connection.signal);
    this.#update();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    this.#update();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  #update(): void {
    // Until it is in a page, its `server` may be yet to come.
    if (!this.isConnected) return this.#view?.update();
    const { site } = readConfig((name) => readAttribute(this, name), defaultServer ?? location.origin);
    (loading ??= loadLazy('leaderboard', site.baseUrl)).then(
      ({ LeaderboardView }) => (this.#view ??= new LeaderboardView(this, defaultServer)).update(),
      (error: unknown) => {
        loading = undefined;
        if (this.isConnected && !(error instanceof OutdatedScript))
          setTimeout(() => this.#update(), RETRY_MS);
      },
    );
  }
}

export function registerLeaderboard(server: string | undefined): void {
  if (!globalThis.customElements || customElements.get('castellan-leaderboard')) return;
  defaultServer = server;
  customElements.define('castellan-leaderboard', CastellanLeaderboard);
}
