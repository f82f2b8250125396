import type { Card } from './cards.js';
import type { Pile } from './piles.js';

export interface Move {
  /** The deepest card of the run that moves, or `stock` for a draw, a deal or a redeal. */
  card: Card | 'stock';
  from: Pile;
  to: Pile;
  count: number;
}

export interface LegalMove extends Move {
  /** Whether clicking `card` plays this move. */
  click: boolean;
}

/** A card that a move turned face up, and where it then lay. */
export interface Revealed {
  card: Card;
  pile: Pile;
}

export interface PlayedMove extends Move {
  automatic: boolean;
  revealed: Revealed[];
}

/** What a player asks for. With no `to`, it is a click. `from` picks between twins. */
export interface Intent {
  card: Card | 'stock';
  from?: string | null;
  to?: string | null;
}

export const REFUSALS = [
  'CARD_BLOCKED',
  'DOES_NOT_FIT',
  'RUN_TOO_LONG',
  'KING_REQUIRED',
  'CELL_OCCUPIED',
  'FOUNDATION_IS_FINAL',
  'NO_SUCH_PILE',
  'NO_DESTINATION',
  'DESTINATION_REQUIRED',
  'AMBIGUOUS_CARD',
  'EMPTY_COLUMN',
  'NO_REDEAL',
] as const;

export type Refusal = (typeof REFUSALS)[number];

/** The move that undoes `move`. It need not be legal. */
export function reverse<Moved extends Move['card']>({
  card,
  from,
  to,
  count,
}: Move & { card: Moved }): Move & { card: Moved } {
  return { card, from: to, to: from, count };
}
