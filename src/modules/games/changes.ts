// What each request does to a game, as pure functions. `game-store.ts` saves the result.
import { reverse } from '../../core/cards/move.js';
import {
  apply,
  autoCompleteMoves,
  autoHomeMoves,
  canAutoComplete,
  type Intent,
  isWon,
  type LegalMove,
  legalMoves,
  resolve,
  VARIANTS,
} from '../../core/families/open/index.js';
import type { Language } from '../../core/messages/language.js';
import { ApiError, type ErrorFacts } from '../../platform/errors/api-error.js';
import type { GameEntity } from './game.entity.js';
import type { PlayedMove, SettingsInput } from './games.dto.js';
import { illegalMove } from './illegal-move.js';
import { GAME_LIMITS } from './limits.js';
import { type LoggedGame, logLength, readLog, toSteps } from './move-log.js';

export interface Change {
  game: GameEntity;
  /** What the cards did, in order. */
  moves: PlayedMove[];
  /** Whether `moves` go into the log after the game's old line, in place of any moves to redo. */
  isLogged: boolean;
  /** Worked out to tell whether the game is stuck, and kept because the response needs them too. */
  legalMoves: LegalMove[];
}

type Draft = Pick<Change, 'game' | 'moves'>;

export function playIntents(
  before: GameEntity,
  intents: readonly Intent[],
  { isBatch, language }: { isBatch: boolean; language: Language },
): Change {
  const draft = begin(before);
  const { game } = draft;
  const rules = VARIANTS[game.variant];
  intents.forEach((intent, index) => {
    const facts = isBatch ? { index } : {};
    refuseIfWon(game, facts);
    if (game.moveCount >= GAME_LIMITS.movesPerGame) {
      const detail = `A game has at most ${GAME_LIMITS.movesPerGame} moves. Undo or restart.`;
      throw new ApiError('LIMIT_REACHED', detail, facts);
    }
    if (intent.to == null && !game.autoplay)
      throw illegalMove(game, intent, 'DESTINATION_REQUIRED', facts, language);
    const resolved = resolve(rules, game.board, intent);
    if (!resolved.ok) throw illegalMove(game, intent, resolved.error, facts, language);

    const move = resolved.value;
    const safe = game.autoHome ? autoHomeMoves(rules, apply(game.board, move), move) : [];
    playStep(draft, [{ ...move, automatic: false }, ...safe.map((each) => ({ ...each, automatic: true }))]);
  });
  return settle(draft, true);
}

/** Plays the steps as they were logged, whether or not auto home is still on. */
export function redoSteps(before: LoggedGame, count: number): Change {
  const steps = toSteps(readLog(before, before.lineLength, logLength(before))).slice(0, count);
  if (steps.length === 0) throw new ApiError('NOTHING_TO_REDO', 'There is no undone move.');
  const draft = begin(before);
  for (const step of steps) if (!isWon(draft.game.board)) playStep(draft, step);
  return settle(draft, isWon(draft.game.board));
}

export function undoSteps(before: LoggedGame, count: number): Change {
  const steps = toSteps(readLog(before, 0, before.lineLength)).slice(-count);
  if (steps.length === 0) throw new ApiError('NOTHING_TO_UNDO', 'The game is at its first position.');
  const moves = steps
    .flat()
    .reverse()
    .map((move) => ({ ...reverse(move), automatic: move.automatic }));
  const game = {
    ...before,
    board: moves.reduce(apply, before.board),
    moveCount: before.moveCount - steps.length,
    undoCount: before.undoCount + steps.length,
    lineLength: before.lineLength - moves.length,
  };
  if (game.rankedMoves !== null && game.rankedMoves > game.lineLength) game.rankedMoves = null;
  return settle({ game, moves }, false);
}

/** Also what a new game goes through: its board may be stuck, or ready for auto complete. */
export function applySettings(before: GameEntity, settings: SettingsInput): Change {
  const {
    autoplay = before.autoplay,
    autoComplete = before.autoComplete,
    autoHome = before.autoHome,
  } = settings;
  const draft = begin({ ...before, autoplay, autoComplete, autoHome });
  completeIfAble(draft);
  return settle(draft, draft.moves.length > 0);
}

export function refuseIfWon({ board }: GameEntity, facts: ErrorFacts = {}): void {
  if (isWon(board)) throw new ApiError('GAME_OVER', 'This game is won, and a won game is final.', facts);
}

function begin(game: GameEntity): Draft {
  return { game: { ...game }, moves: [] };
}

/** Auto complete may take over after any move of the step, so that auto home cannot change `rankedMoves`. */
function playStep(draft: Draft, step: readonly PlayedMove[]): void {
  draft.game.moveCount++;
  for (const move of step) {
    advance(draft, move);
    completeIfAble(draft);
    if (isWon(draft.game.board)) return;
  }
}

function completeIfAble(draft: Draft): void {
  const { game } = draft;
  if (!canAutoComplete(game.board)) return;
  game.rankedMoves ??= game.lineLength;
  if (!game.autoComplete) return;
  for (const move of autoCompleteMoves(game.board)) advance(draft, { ...move, automatic: true });
}

function advance({ game, moves }: Draft, move: PlayedMove): void {
  game.board = apply(game.board, move);
  game.lineLength++;
  moves.push(move);
}

function settle({ game, moves }: Draft, isLogged: boolean): Change {
  const legal = legalMoves(VARIANTS[game.variant], game.board);
  game.status = isWon(game.board) ? 'won' : legal.length > 0 ? 'playing' : 'stuck';
  return { game, moves, isLogged, legalMoves: legal };
}
