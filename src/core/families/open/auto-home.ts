import type { Foundations } from '../../cards/board.js';
import { type Card, isRed, rankOf, type Suit, suitOf, SUITS } from '../../cards/cards.js';
import { cellPile, columnPile } from '../../cards/piles.js';
import type { OpenState } from './board.js';
import { apply, type OpenMove } from './moves.js';
import { type PlayRules, rankNeededForSafety } from './rules.js';

/** Whether `card` fits its foundation, and sending it there can never lose the game. */
export function isSafeToGoHome(rules: PlayRules, foundations: Foundations, card: Card): boolean {
  if (foundations[suitOf(card)] !== rankOf(card) - 1) return false;
  const isReached = (suit: Suit): boolean => foundations[suit] >= rankNeededForSafety(rules, card, suit);
  return SUITS.every(isReached) || isNeverBuiltOn(rules, foundations, card);
}

/** Where colours alternate: both cards that go on it are home, and cannot come back. */
function isNeverBuiltOn(
  { build, direction, takeBack }: PlayRules,
  foundations: Foundations,
  card: Card,
): boolean {
  if (build !== 'alternate' || direction !== 'down' || takeBack) return false;
  return SUITS.every((suit) => isRed(suit) === isRed(suitOf(card)) || foundations[suit] >= rankOf(card) - 1);
}

/**
 * What auto home plays on `board`, the position after the player's move: every safe card, lowest first.
 * Nothing follows a move that takes a card back, since that card would go straight home again.
 */
export function autoHomeMoves(rules: PlayRules, board: OpenState, played: OpenMove): OpenMove[] {
  if (played.from === 'foundation') return [];
  const moves: OpenMove[] = [];
  for (let move = lowestSafeMove(rules, board); move; move = lowestSafeMove(rules, board)) {
    moves.push(move);
    board = apply(board, move);
  }
  return moves;
}

export function lowestSafeMove(rules: PlayRules, board: OpenState): OpenMove | undefined {
  const exposed = [
    ...board.columns.map((column, index) => ({ card: column.at(-1), from: columnPile(index) })),
    ...board.cells.map((card, index) => ({ card, from: cellPile(index) })),
  ];
  let lowest: OpenMove | undefined;
  for (const { card, from } of exposed) {
    if (!card || (lowest && rankOf(lowest.card) <= rankOf(card))) continue;
    if (isSafeToGoHome(rules, board.foundations, card)) lowest = { card, from, to: 'foundation', count: 1 };
  }
  return lowest;
}
