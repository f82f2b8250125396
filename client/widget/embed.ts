import { CastellanGame } from './element.js';

// A page may paste the snippet twice.
if (!customElements.get('castellan-game')) customElements.define('castellan-game', CastellanGame);
