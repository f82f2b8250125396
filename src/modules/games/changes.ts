// What each request does to a game, as pure functions. `game-store.ts` saves the result.
import { type Intent, type LegalMove, type Move, type PlayedMove, reverse } from '../../core/cards/move.js';
import { automaticMove } from '../../core/families/play.js';
import { VARIANTS } from '../../core/families/variants.js';
import type { Language } from '../../core/messages/language.js';
import { ApiError, type ErrorFacts } from '../../platform/errors/api-error.js';
import type { GameEntity } from './game.entity.js';
import type { SettingsInput } from './games.dto.js';
import { illegalMove } from './illegal-move.js';
import { GAME_LIMITS } from './limits.js';
import { type LoggedGame, logLength, readLog, readTimes, toSteps } from './move-log.js';
import { entriesOf } from './packed-moves.js';

export interface Change {
  game: GameEntity;
  /** What the cards did, in order. */
  moves: PlayedMove[];
  /** Whether `moves` go into the log after the game's old line, in place of any moves to redo. */
  isLogged: boolean;
  /** Set when moves are logged again, so that they keep the times that they were first played at. */
  times?: number[];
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
    const resolved = rules.resolve(rules.view(game.state), intent);
    if (!resolved.ok) throw illegalMove(game, intent, resolved.error, facts, language);
    takeStep(draft, unfoldStep(game, resolved.value));
  });
  return settle(draft, true);
}

/** Plays the steps as they were logged, whether or not auto home is still on. */
export function redoSteps(before: LoggedGame, count: number): Change {
  const steps = toSteps(readLog(before, before.lineLength, logLength(before))).slice(0, count);
  if (steps.length === 0) throw new ApiError('NOTHING_TO_REDO', 'There is no undone move.');
  const draft = begin(before);
  for (const step of steps) if (!isWon(draft.game)) takeStep(draft, step);
  const times = readTimes(before)?.slice(before.moveCount, draft.game.moveCount);
  return { ...settle(draft, isWon(draft.game)), times };
}

export function undoSteps(before: LoggedGame, count: number): Change {
  const steps = toSteps(readLog(before, 0, before.lineLength)).slice(-count);
  if (steps.length === 0) throw new ApiError('NOTHING_TO_UNDO', 'The game is at its first position.');
  const rules = VARIANTS[before.variant];
  const { game, moves } = begin(before);
  for (const move of steps.flat().reverse()) {
    game.state = rules.undo(game.state, move, move.revealed.length > 0);
    game.lineLength -= entriesOf(move);
    game.revealedCount -= move.revealed.length;
    moves.push({ ...reverse(move), automatic: move.automatic, revealed: [] });
  }
  game.moveCount -= steps.length;
  game.undoCount += steps.length;
  if ((game.rankedMoves ?? 0) > countedMoves(game) && !rules.canAutoComplete(game.state))
    game.rankedMoves = null;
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

export function refuseIfWon(game: GameEntity, facts: ErrorFacts = {}): void {
  if (isWon(game)) throw new ApiError('GAME_OVER', 'This game is won, and a won game is final.', facts);
}

function isWon({ variant, state }: GameEntity): boolean {
  return VARIANTS[variant].isWon(state);
}

function begin(game: GameEntity): Draft {
  return { game: { ...game }, moves: [] };
}

/** Each automatic move is worked out from `game` as it is once the caller has played the move before. */
function* unfoldStep(game: GameEntity, first: Move): Generator<Move> {
  const rules = VARIANTS[game.variant];
  let move: Move | null = first;
  while (move) {
    yield move;
    move = automaticMove(rules, game.state, first, move, game.autoHome);
  }
}

/** Auto complete may take over after any move of the step, so that auto home cannot change `rankedMoves`. */
function takeStep(draft: Draft, step: Iterable<Move>): void {
  draft.game.moveCount++;
  const start = draft.moves.length;
  for (const move of step) {
    advance(draft, move, draft.moves.length > start);
    completeIfAble(draft);
    if (isWon(draft.game)) return;
  }
}

function completeIfAble(draft: Draft): void {
  const { game } = draft;
  const rules = VARIANTS[game.variant];
  if (!rules.canAutoComplete(game.state)) return;
  // Where cards are hidden, playing ahead and undoing shows them, so it has a price.
  game.rankedMoves ??= countedMoves(game) + (rules.hidesCards ? game.undoCount : 0);
  if (!game.autoComplete) return;
  for (const move of rules.autoCompleteMoves(game.state)) advance(draft, move, true);
}

/** The moves on the current line, those of the playing aids too. A forced move is part of the one that caused it. */
function countedMoves({ variant, moveCount, lineLength, revealedCount }: GameEntity): number {
  return VARIANTS[variant].hasAids ? lineLength - revealedCount : moveCount;
}

function advance({ game, moves }: Draft, move: Move, automatic: boolean): void {
  const { card, from, to, count } = move;
  const { state, revealed } = VARIANTS[game.variant].apply(game.state, move);
  game.state = state;
  game.lineLength += 1 + revealed.length;
  game.revealedCount += revealed.length;
  moves.push({ card, from, to, count, automatic, revealed });
}

function settle({ game, moves }: Draft, isLogged: boolean): Change {
  const rules = VARIANTS[game.variant];
  const board = rules.view(game.state);
  const legalMoves = rules.moves(board);
  game.status = isWon(game) ? 'won' : rules.isStuck(board, legalMoves) ? 'stuck' : 'playing';
  return { game, moves, isLogged, legalMoves };
}
