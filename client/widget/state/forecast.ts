// What the table will look like once the server has acted on the commands that are on their way.
// A card that they turn up is `UNSEEN` until then, and the player need not wait for it to make another move.
import type { Board, Game, GameSettings } from '../../sdk/index.js';
import type { Action } from './command-queue.js';
import type { Rules } from './rules.js';

export interface Forecast {
  board: Board;
  moveCount: number;
  settings: GameSettings;
  canRedo: boolean;
  /** False once a command leads to a position that this page has never seen. `board` is then the last known one. */
  isKnown: boolean;
}

/** The boards of a game's current line that this page has seen, by their move count. */
export type SeenBoards = readonly (Board | undefined)[];

/** `action` is what changed the game. Without one, the change was made elsewhere and nothing seen before holds. */
export function withSeen(seen: SeenBoards, game: Game, action?: Action): SeenBoards {
  const holds = action && action.type !== 'settings';
  const kept = holds ? seen.slice(0, action.type === 'move' ? game.moveCount : undefined) : [];
  kept[game.moveCount] = game.board;
  return kept;
}

export function forecast(rules: Rules, game: Game, seen: SeenBoards, actions: readonly Action[]): Forecast {
  let { board, moveCount, settings, canRedo } = game;
  let line = seen;
  for (const action of actions) {
    if (action.type === 'settings') {
      settings = { ...settings, ...action.settings };
      continue;
    }
    let next: Board | undefined;
    if (action.type === 'move') {
      const move = rules.moveFor(board, action);
      next = move ? rules.foresee(board, move, settings.autoHome).board : undefined;
      line = Object.assign(line.slice(0, ++moveCount), { [moveCount]: next });
    } else {
      const steps = action.type === 'restart' ? moveCount : (action.steps ?? 1);
      moveCount = Math.max(0, moveCount + (action.type === 'redo' ? steps : -steps));
      next = line[moveCount];
    }
    if (!next) return { board, moveCount, settings, canRedo: false, isKnown: false };
    board = next;
    canRedo = line.length > moveCount + 1;
  }
  return { board, moveCount, settings, canRedo, isKnown: true };
}
