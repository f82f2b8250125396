import { Klondike } from './klondike.js';

export const KLONDIKE_VARIANTS = {
  klondike: new Klondike('Klondike', 1),
  'klondike-three': new Klondike('Klondike, draw three', 3),
};
