import type { Game } from '../sdk/index.js';
import { savedGuestToken } from '../common/guest.js';
import { type Config, GAME_ATTRIBUTES, readConfig } from './state/config.js';
import { Session } from './state/session.js';
import type { EventDetails, Stage } from './state/state.js';
import css from './styles/widget.css';
import { prefersStillness } from './view/motion.js';
import { View } from './view/view.js';

// Known only while the script first runs. A module script has no `currentScript`, so it is looked for.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const DEFAULT_SERVER =
  script instanceof HTMLScriptElement && script.src ? new URL('.', script.src).href : location.origin;

// A constructed sheet, unlike a <style>, needs no allowance in the page's Content Security Policy.
const styles = new CSSStyleSheet();
styles.replaceSync(css);

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' || visit?.type === 'back_forward';
}

/** `<castellan-game>`. Its attributes, events, properties and methods are listed in docs/widget.md. */
export class CastellanGame extends HTMLElement {
  static readonly observedAttributes = GAME_ATTRIBUTES;
  readonly #view: View;
  readonly #stage: Stage;
  #session: Session | undefined;
  #clock: number | undefined;
  #opening = false;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    // The view has nothing to act on, and so does not ask, until a session has drawn it.
    const view = new View(root, () => this.#session as Session);
    this.#view = view;
    this.#stage = {
      draw: (state) => view.draw(state),
      announce: (text) => view.announce(text),
      shake: (card) => view.shake(card),
      emit: (name, detail) => this.#emit(name, detail),
      prefersStillness,
    };
  }

  /** The game as the server last gave it. */
  get game(): Game | null {
    return structuredClone(this.#session?.state.game ?? null);
  }

  /** The token of this browser's guest, with which a site can hand the guest's games to its own user. */
  get guestToken(): string | null {
    return savedGuestToken(this.#config().site) ?? null;
  }

  newDeal(): void {
    void this.#session?.newDeal();
  }

  undo(): void {
    this.#session?.act({ type: 'undo' });
  }

  redo(): void {
    this.#session?.act({ type: 'redo' });
  }

  restart(): void {
    this.#session?.act({ type: 'restart' });
  }

  hint(): void {
    void this.#session?.hint();
  }

  connectedCallback(): void {
    this.#clock = window.setInterval(() => this.#view.tick(), 250);
    this.#openSoon();
  }

  disconnectedCallback(): void {
    clearInterval(this.#clock);
    this.#session?.close();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#openSoon();
  }

  /** Waits for the end of the current script, so that several changes open one game. */
  #openSoon(): void {
    if (this.#opening) return;
    this.#opening = true;
    queueMicrotask(() => {
      this.#opening = false;
      if (!this.isConnected) return;
      const isFirst = !this.#session;
      this.#session?.close();
      this.#session = new Session(this.#config(), this.id, this.#stage);
      void this.#session.open(isFirst && wasReloaded());
    });
  }

  #config(): Config {
    return readConfig((name) => this.getAttribute(name), DEFAULT_SERVER);
  }

  #emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void {
    // Copied, so that a listener cannot change the game under the widget.
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`castellan-${name}`, init));
  }
}
