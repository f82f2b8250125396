// How hard a deal is, by how often a simulated player wins it. The player is given only what a person would see.
import type { Board } from '../../cards/board.js';
import type { Move } from '../../cards/move.js';
import type { Budget } from '../../search/budget.js';
import { seededRandom } from '../../search/random.js';
import type { Difficulty } from '../../search/verdict.js';
import { playStep } from '../play.js';
import type { Classic } from './classic.js';
import type { ClassicState } from './state.js';

/** Chooses each move of one game, and may remember what it has seen. Null gives up, which it must do in the end. */
export type Player = (board: Board) => Move | null;

export interface Trial extends Pick<Budget, 'shouldStop'> {
  games: number;
  /** `random` is what makes one game differ from the next. */
  newPlayer: (random: () => number) => Player;
}

/** Where the player stops: won, given up, or where auto complete takes over. */
export function playOut(rules: Classic, start: ClassicState, player: Player): ClassicState {
  let state = start;
  while (!rules.canAutoComplete(state)) {
    const move = player(rules.view(state));
    if (!move) break;
    state = playStep(rules, state, move).state;
  }
  return state;
}

/** Easy if the player wins most of the games, hard if it wins none. The same deal always gets the same grade. */
export function gradeByPlay(
  rules: Classic,
  start: ClassicState,
  { games, newPlayer, shouldStop }: Trial,
): Difficulty {
  const random = seededRandom(1);
  let wins = 0;
  for (let left = games; left > 0 && !shouldStop?.(); left--) {
    if (wins > 0 && wins + left <= games / 2) break;
    if (rules.canAutoComplete(playOut(rules, start, newPlayer(random)))) wins++;
    if (wins > games / 2) return 'easy';
  }
  return wins > 0 ? 'medium' : 'hard';
}
