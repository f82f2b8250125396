// Playing by any family's rules.
import type { Intent, Move, PlayedMove, Refusal } from '../cards/move.js';
import { numberedShuffle } from '../cards/shuffle.js';
import { fail, ok, type Result } from '../result.js';
import type { Family } from './family.js';

export interface Played<Own> {
  state: Own;
  moves: PlayedMove[];
}

export function numberedDeal<Own>(rules: Family<Own>, number: number): Own {
  return rules.deal(numberedShuffle(rules.deck, number));
}

/** The player's move and the automatic moves that it causes, auto complete aside. */
export function playStep<Own>(rules: Family<Own>, start: Own, move: Move, autoHome = false): Played<Own> {
  const moves: PlayedMove[] = [];
  let state = start;
  let next: Move | null = move;
  while (next) {
    const { card, from, to, count } = next;
    const applied = rules.apply(state, next);
    state = applied.state;
    moves.push({ card, from, to, count, automatic: moves.length > 0, revealed: applied.revealed });
    next = automaticMove(rules, state, move, next, autoHome);
  }
  return { state, moves };
}

/**
 * What follows `last` in the step that the player began with `first`. Auto home does not follow a move that takes a
 * card back, since that card would go straight home again.
 */
export function automaticMove<Own>(
  rules: Family<Own>,
  state: Own,
  first: Move,
  last: Move,
  autoHome: boolean,
): Move | null {
  return (
    rules.forcedMove(state, last) ?? (autoHome && first.from !== 'foundation' ? rules.safeMove(state) : null)
  );
}

/** Plays each intent in turn under the rules, without auto complete. */
export function replay<Own>(
  rules: Family<Own>,
  start: Own,
  intents: readonly Intent[],
  autoHome = false,
): Result<Played<Own>, { index: number; reason: Refusal }> {
  const played: Played<Own> = { state: start, moves: [] };
  for (const [index, intent] of intents.entries()) {
    const move = rules.resolve(rules.view(played.state), intent);
    if (!move.ok) return fail({ index, reason: move.error });
    const step = playStep(rules, played.state, move.value, autoHome);
    played.state = step.state;
    played.moves.push(...step.moves);
  }
  return ok(played);
}

/** The proof of a win: every move is legal, auto complete's included, and the game ends won. */
export function isWinningLine<Own>(rules: Family<Own>, start: Own, line: readonly Intent[]): boolean {
  const played = replay(rules, start, line);
  if (!played.ok) return false;
  const { state } = played.value;
  const finished = replay(rules, state, rules.autoCompleteMoves(state));
  return finished.ok && rules.isWon(finished.value.state);
}
