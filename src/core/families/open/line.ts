import type { Refusal } from '../../cards/move.js';
import { fail, ok, type Result } from '../../result.js';
import { autoCompleteMoves } from './auto-complete.js';
import { copyOf, type OpenState, isWon } from './board.js';
import { applyInPlace, type OpenIntent, type OpenMove, resolve } from './moves.js';
import type { PlayRules } from './rules.js';

export interface Replayed {
  board: OpenState;
  moves: OpenMove[];
}

/** Plays each intent in turn under the rules, without auto complete. */
export function replay(
  rules: PlayRules,
  start: OpenState,
  intents: readonly OpenIntent[],
): Result<Replayed, { index: number; reason: Refusal }> {
  const board = copyOf(start);
  const moves: OpenMove[] = [];
  for (const [index, intent] of intents.entries()) {
    const move = resolve(rules, board, intent);
    if (!move.ok) return fail({ index, reason: move.error });
    moves.push(move.value);
    applyInPlace(board, move.value);
  }
  return ok({ board, moves });
}

/** The proof of a win: every move is legal, auto complete's included, and all the cards end up home. */
export function isWinningLine(rules: PlayRules, start: OpenState, line: readonly OpenIntent[]): boolean {
  const played = replay(rules, start, line);
  if (!played.ok) return false;
  const finished = replay(rules, played.value.board, autoCompleteMoves(played.value.board));
  return finished.ok && isWon(finished.value.board);
}
