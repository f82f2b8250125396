// Only this shell is in embed.js. The rest is loaded when a page first shows a leaderboard.
import { type LazyFile, loadLazy, OutdatedScript } from '../common/lazy.js';
import type { EventDetails } from '../widget/index.js';
import { readConfig } from '../widget/state/config.js';
import { type CastellanLeaderboardProperties, LEADERBOARD_ATTRIBUTES } from './config.js';
import type { LeaderboardView } from './view.js';

export interface CastellanLeaderboardEventMap {
  'castellan-error': CustomEvent<EventDetails['error']>;
}

const RETRY_MS = 5000;
const REFLECTED = LEADERBOARD_ATTRIBUTES.filter((name) => name !== 'lang');
const propertyOf = (name: string): string => (name === 'api-key' ? 'apiKey' : name);

let defaultServer: string | undefined;
let loading: Promise<LazyFile<'leaderboard'>> | undefined;

// A server that renders the page imports this file too, and has no HTMLElement.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  CastellanLeaderboardProperties;

/** `<castellan-leaderboard>`, as docs/embedding.md describes it. */
export class CastellanLeaderboard extends Base {
  static readonly observedAttributes = LEADERBOARD_ATTRIBUTES;
  #view: LeaderboardView | undefined;

  static {
    for (const name of REFLECTED) {
      Object.defineProperty(this.prototype, propertyOf(name), {
        get(this: HTMLElement): string | null {
          return this.getAttribute(name);
        },
        set(this: HTMLElement, value: unknown) {
          if (value == null || value === false) this.removeAttribute(name);
          else this.setAttribute(name, typeof value === 'string' ? value : JSON.stringify(value));
        },
      });
    }
  }

  /** Reads the rows again. */
  refresh(): void {
    this.#view?.refresh();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor of the same name.
    for (const name of REFLECTED.map(propertyOf)) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#update();
  }

  disconnectedCallback(): void {
    this.#update();
  }

  attributeChangedCallback(): void {
    this.#update();
  }

  #update(): void {
    // Until it is in a page, its `server` may be yet to come.
    if (!this.isConnected) return this.#view?.update();
    const { site } = readConfig((name) => this.getAttribute(name), defaultServer ?? location.origin);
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
