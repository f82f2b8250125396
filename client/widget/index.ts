export type { MessageKey, Messages } from '../common/language.js';
export {
  CastellanGame,
  type CastellanGameEventMap,
  type CastellanGameProperties,
  registerGame,
} from './element.js';
export type { EventDetails } from './state/state.js';
