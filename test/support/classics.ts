// For testing the families with a stock: positions to try, and a search that knows nothing but the rules.
import type { Card } from '../../src/core/cards/cards.js';
import { numberedShuffle } from '../../src/core/cards/shuffle.js';
import type { Classic } from '../../src/core/families/classic/classic.js';
import type { ClassicState } from '../../src/core/families/classic/state.js';
import { playStep } from '../../src/core/families/play.js';

export const cards = (text: string) => text.split(' ').filter(Boolean) as Card[];

export const dealOf = (rules: Classic, number: number) => rules.deal(numberedShuffle(rules.deck, number));

/** Stops early if there is no move. */
export function playAtRandom(rules: Classic, start: ClassicState, length: number, random: () => number) {
  let state = start;
  for (let left = length; left > 0; left--) {
    const moves = rules.moves(rules.view(state));
    if (moves.length === 0) break;
    state = playStep(rules, state, moves[Math.floor(random() * moves.length)]).state;
  }
  return state;
}

/** Tries every legal move, breadth first. It gives the length of the shortest win, or Infinity; null past `limit`. */
export function searchPlainly(rules: Classic, start: ClassicState, limit: number): number | null {
  if (rules.canAutoComplete(start)) return 0;
  const seen = new Set([rules.positionKey(start)]);
  const queue = [{ state: start, length: 0 }];
  for (const { state, length } of queue) {
    if (seen.size > limit) return null;
    for (const move of rules.moves(rules.view(state))) {
      const next = playStep(rules, state, move).state;
      if (rules.canAutoComplete(next)) return length + 1;
      const key = rules.positionKey(next);
      if (!seen.has(key)) queue.push({ state: next, length: length + 1 });
      seen.add(key);
    }
  }
  return Infinity;
}
