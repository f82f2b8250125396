// What is needed only once a game is on the table. It is loaded beside the game's family.
export { Result } from '../result/result.js';
export { Play } from './play.js';
export { Rules } from './rules.js';
