import { registerGame } from './element.js';
import * as review from './review/screen.js';

export type { MessageKey, Messages } from '../common/language.js';
export {
  CastellanGame,
  type CastellanGameEventMap,
  type CastellanGameProperties,
  GAME_EVENTS,
} from './element.js';
export { GAME_ATTRIBUTES, type GameAttribute } from './state/config.js';
export type { EventDetails } from './state/state.js';

/**
 * Registers `<castellan-game>`, unless that is done already or there is no browser.
 * `server` is Castellan's address, for elements with no `server` attribute. By default it is the page's origin.
 */
export function defineGame(server?: string): void {
  registerGame(server, () => Promise.resolve(review));
}
