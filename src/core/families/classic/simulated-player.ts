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

/** How many games are played, and how many of them must be won. */
export interface Scale extends Pick<Budget, 'shouldStop'> {
  games: number;
  /** By default, most of them. */
  winsForEasy?: number;
  /** By default, one. */
  winsForMedium?: number;
}

export interface Trial extends Scale {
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

export function gradeByPlay(rules: Classic, start: ClassicState, trial: Trial): Difficulty {
  return gradeByWins(trial, (random) =>
    rules.canAutoComplete(playOut(rules, start, trial.newPlayer(random))),
  );
}

/** Plays only until the grade is certain. The same deal always gets the same grade. */
export function gradeByWins(
  { games, winsForEasy = Math.floor(games / 2) + 1, winsForMedium = 1, shouldStop }: Scale,
  winsGame: (random: () => number) => boolean,
): Difficulty {
  const gradeOf = (wins: number): Difficulty =>
    wins >= winsForEasy ? 'easy' : wins >= winsForMedium ? 'medium' : 'hard';
  const random = seededRandom(1);
  let wins = 0;
  for (let left = games; gradeOf(wins) !== gradeOf(wins + left) && !shouldStop?.(); left--) {
    if (winsGame(random)) wins++;
  }
  return gradeOf(wins);
}
