// castellan-client/elements. Importing it does nothing, so a server that renders pages may do so.
import { LAZY_FILES } from '../common/lazy-files.js';
import { setLazySource } from '../common/lazy.js';
import { type CastellanLeaderboard, registerLeaderboard } from '../leaderboard/element.js';
import { type CastellanGame, type CastellanGameEventMap, registerGame } from '../widget/index.js';

export type { CastellanLeaderboardProperties, Period } from '../leaderboard/config.js';
export { CastellanLeaderboard, type CastellanLeaderboardEventMap } from '../leaderboard/element.js';
export { CastellanGame } from '../widget/index.js';
export type {
  CastellanGameEventMap,
  CastellanGameProperties,
  EventDetails,
  MessageKey,
  Messages,
} from '../widget/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'castellan-game': CastellanGame;
    'castellan-leaderboard': CastellanLeaderboard;
  }
  /** The events bubble, so any ancestor may listen. */
  interface GlobalEventHandlersEventMap extends CastellanGameEventMap {}
}

/**
 * Registers `<castellan-game>` and `<castellan-leaderboard>`, unless that is done already or there is no browser.
 * `server` is Castellan's address, for elements with no `server` attribute. By default it is the page's origin.
 */
export function defineElements(server?: string): void {
  setLazySource((name) => LAZY_FILES[name]());
  registerGame(server);
  registerLeaderboard(server);
}
