// What each request does to a game, as pure functions. Storing the result is somebody else's job.
import {
  apply,
  autoCompleteMoves,
  canAutoComplete,
  type Intent,
  isWon,
  legalMoves,
  type Move,
  resolve,
  reverse,
  VARIANTS,
} from '../engine/index.js';
import { ApiError, type ErrorFacts } from '../platform/errors/api-error.js';
import { LIMITS } from '../platform/limits.js';
import type { GameEntity } from './game.entity.js';
import type { PlayedMove, SettingsInput } from './games.dto.js';
import { illegalMove } from './illegal-move.js';

export interface Change {
  game: GameEntity;
  /** To be logged after the moves that the game had before the change. */
  logged: PlayedMove[];
}

export function playIntents(game: GameEntity, intents: readonly Intent[], isBatch: boolean): Change {
  const change = begin(game);
  intents.forEach((intent, index) => {
    const facts = isBatch ? { index } : {};
    refuseIfWon(change.game, facts);
    if (change.game.moveCount >= LIMITS.movesPerGame) {
      throw new ApiError(
        'LIMIT_REACHED',
        `A game has at most ${LIMITS.movesPerGame} moves. Undo or restart.`,
        facts,
      );
    }
    if (intent.to == null && !game.autoplay)
      throw illegalMove(change.game, intent, 'DESTINATION_REQUIRED', facts);
    const move = resolve(VARIANTS[game.variant], change.game.board, intent);
    if (!move.ok) throw illegalMove(change.game, intent, move.error, facts);
    advance(change, move.value);
  });
  change.game.logLength = game.moveCount + change.logged.length;
  return settle(change);
}

/** `undone` holds the log's next moves. */
export function redoMoves(game: GameEntity, undone: readonly Move[]): Change {
  const change = begin(game);
  for (const move of undone) if (!isWon(change.game.board)) advance(change, move);
  return settle(change);
}

/** `latest` holds the end of the current line, oldest first. */
export function undoMoves(game: GameEntity, latest: readonly Move[]): Change {
  const lastMoves = latest.toReversed().map((move) => ({ ...reverse(move), automatic: false }));
  const board = lastMoves.reduce(apply, game.board);
  const moveCount = game.moveCount - latest.length;
  const undoCount = game.undoCount + latest.length;
  const rankedMoves = canAutoComplete(board) ? game.rankedMoves : null;
  return {
    game: { ...game, status: 'playing', board, lastMoves, moveCount, undoCount, rankedMoves },
    logged: [],
  };
}

/** Also what a new game goes through: its board may be stuck, or ready for auto complete. */
export function applySettings(game: GameEntity, settings: SettingsInput): Change {
  const { autoplay = game.autoplay, autoComplete = game.autoComplete } = settings;
  const change = begin({ ...game, autoplay, autoComplete });
  completeIfAble(change);
  return settle(change);
}

export function refuseIfWon({ board }: GameEntity, facts: ErrorFacts = {}): void {
  if (isWon(board)) throw new ApiError('GAME_OVER', 'This game is won, and a won game is final.', facts);
}

function begin(game: GameEntity): Change {
  return { game: { ...game }, logged: [] };
}

function advance(change: Change, move: Move): void {
  change.game.moveCount++;
  log(change, move, false);
  completeIfAble(change);
}

function completeIfAble(change: Change): void {
  const { game } = change;
  if (!canAutoComplete(game.board)) return;
  game.rankedMoves ??= game.moveCount;
  if (game.autoComplete) for (const move of autoCompleteMoves(game.board)) log(change, move, true);
}

function log(change: Change, move: Move, automatic: boolean): void {
  change.game.board = apply(change.game.board, move);
  change.logged.push({ ...move, automatic });
}

function settle(change: Change): Change {
  const { game, logged } = change;
  game.lastMoves = logged;
  if (isWon(game.board)) {
    game.status = 'won';
    game.logLength = game.moveCount + logged.filter(({ automatic }) => automatic).length;
  } else game.status = legalMoves(VARIANTS[game.variant], game.board).length > 0 ? 'playing' : 'stuck';
  return change;
}
