import type { Foundations } from '../../cards/board.js';
import { type Card, rankOf, suitOf, SUITS } from '../../cards/cards.js';
import { cellPile, columnPile } from '../../cards/piles.js';
import type { Board } from './board.js';
import { apply, type Move } from './moves.js';
import { type PlayRules, rankNeededForSafety } from './rules.js';

/** Whether `card` fits its foundation, and sending it there can never lose the game. */
export function isSafeToGoHome(rules: PlayRules, foundations: Foundations, card: Card): boolean {
  return (
    foundations[suitOf(card)] === rankOf(card) - 1 &&
    SUITS.every((suit) => foundations[suit] >= rankNeededForSafety(rules, card, suit))
  );
}

/**
 * What auto home plays on `board`, the position after the player's move: every safe card, lowest first.
 * Nothing follows a move that takes a card back, since that card would go straight home again.
 */
export function autoHomeMoves(rules: PlayRules, board: Board, played: Move): Move[] {
  if (played.from === 'foundation') return [];
  const moves: Move[] = [];
  for (let move = lowestSafeMove(rules, board); move; move = lowestSafeMove(rules, board)) {
    moves.push(move);
    board = apply(board, move);
  }
  return moves;
}

export function lowestSafeMove(rules: PlayRules, board: Board): Move | undefined {
  const exposed = [
    ...board.columns.map((column, index) => ({ card: column.at(-1), from: columnPile(index) })),
    ...board.cells.map((card, index) => ({ card, from: cellPile(index) })),
  ];
  let lowest: Move | undefined;
  for (const { card, from } of exposed) {
    if (!card || (lowest && rankOf(lowest.card) <= rankOf(card))) continue;
    if (isSafeToGoHome(rules, board.foundations, card)) lowest = { card, from, to: 'foundation', count: 1 };
  }
  return lowest;
}
